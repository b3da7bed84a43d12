package harness

import (
	"os"
	"os/exec"
	"syscall"
)

// mountScript covers /var/run, so that the folders below it are made in memory and not on the host.
// It ends in exec, so that signals reach the program itself.
const mountScript = `set -e
target=/var/run/secrets/kubernetes.io/serviceaccount
mount -n -t tmpfs tmpfs /var/run
mkdir -p "$target"
cp -R "$1/." "$target"
shift
exec "$@"`

// withAccountMounted returns a command that alone sees dir's files as its service account.
func withAccountMounted(dir string, argv []string) (*exec.Cmd, error) { //nolint:unparam // Other systems return an error.
	cmd := exec.Command("/bin/sh", append([]string{"-c", mountScript, "sh", dir}, argv...)...)
	// With Unshareflags, unlike Cloneflags, Go also stops mounts from propagating to the host.
	cmd.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}
	if os.Geteuid() != 0 {
		cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return cmd, nil
}
