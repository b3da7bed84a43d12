package process

import (
	"os/exec"
	"syscall"
)

// startTied starts cmd so that it dies with this process. Call release once it has ended.
func startTied(cmd *exec.Cmd) (release func(), err error) {
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	return func() {}, cmd.Start()
}
