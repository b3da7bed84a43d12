//go:build !linux

package harness

import (
	"errors"
	"os/exec"
)

func withAccountMounted(string, []string) (*exec.Cmd, error) {
	return nil, errors.New("mount namespaces exist on Linux only")
}
