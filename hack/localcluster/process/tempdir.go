package process

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
)

// TempDir makes a temporary folder that goes when remove is called, or else when this process dies.
func TempDir(pattern string) (dir string, remove func() error, err error) {
	dir, err = os.MkdirTemp("", pattern)
	if err != nil {
		return "", nil, err
	}
	cancel, err := afterExit(`rm -rf -- "$1"`, dir)
	if err != nil {
		return "", nil, errors.Join(err, os.Remove(dir))
	}
	return dir, func() error {
		cancel()
		return os.RemoveAll(dir)
	}, nil
}

// afterExit runs a shell script when this process ends, however it ends: the shell waits on
// a pipe that the kernel then closes.
func afterExit(script, arg string) (cancel func(), err error) {
	cmd := exec.Command("/bin/sh", "-c", "read -r _; "+script, "sh", arg)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	// Waiting also keeps the pipe from the garbage collector, which would close it.
	done := make(chan struct{})
	go func() {
		_ = cmd.Wait()
		close(done)
	}()
	return func() {
		_ = cmd.Process.Kill()
		<-done
	}, nil
}
