package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/kube-vitals/vitals/hack/localcluster"
	"github.com/kube-vitals/vitals/hack/localcluster/process"
)

// ControllerBinary and PluginBinary build their program on first use, and return its path.
var (
	ControllerBinary = sync.OnceValues(func() (string, error) { return build("./cmd/controller", "vitals-controller") })
	PluginBinary     = sync.OnceValues(func() (string, error) { return build("./cmd/kubectl-vitals", "kubectl-vitals") })
)

func build(pkg, name string) (string, error) {
	root, err := localcluster.RepoRoot()
	if err != nil {
		return "", err
	}
	// The folder goes when the test binary exits.
	dir, _, err := process.TempDir("vitals-bin-")
	if err != nil {
		return "", err
	}
	fmt.Fprintln(os.Stderr, "Building", pkg)
	binary := filepath.Join(dir, name)
	cmd := exec.Command("go", "build", "-o", binary, pkg)
	cmd.Dir = root
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, output)
	}
	return binary, nil
}
