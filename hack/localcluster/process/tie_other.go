//go:build !linux

package process

import (
	"os/exec"
	"strconv"
)

// startTied starts cmd so that it dies with this process. Call release once it has ended.
func startTied(cmd *exec.Cmd) (release func(), err error) {
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	release, err = afterExit(`kill -9 "$1"`, strconv.Itoa(cmd.Process.Pid))
	if err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	return release, err
}
