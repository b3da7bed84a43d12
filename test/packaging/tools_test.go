//go:build e2e

package packaging

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	root  = "../.."
	chart = "charts/vitals"
)

var profiles = []struct{ name, kustomization string }{
	{"observer", "manifests"},
	{"installer", "manifests/installer"},
}

// tool is a program that runs in the repository's root.
type tool struct {
	t    *testing.T
	path string
	// kubeconfig is never the user's own.
	kubeconfig string
	stdin      string
}

// findTool finds or installs a program the way that the Makefile does.
func findTool(t *testing.T, name string) tool {
	t.Helper()
	finder := tool{t: t, path: "hack/tool.sh", kubeconfig: filepath.Join(t.TempDir(), "none")}
	finder.path = strings.TrimSpace(finder.run(name))
	return finder
}

func (c tool) withStdin(stdin string) tool {
	c.stdin = stdin
	return c
}

// try returns the program's output, and an error that holds its standard error.
func (c tool) try(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(c.path, args...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), "KUBECONFIG="+c.kubeconfig, "KUBECACHEDIR="+filepath.Join(filepath.Dir(c.kubeconfig), "cache"))
	cmd.Stdin, cmd.Stderr = strings.NewReader(c.stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s %s: %w\n%s", filepath.Base(c.path), strings.Join(args, " "), err, &stderr)
	}
	return string(out), err
}

func (c tool) run(args ...string) string {
	c.t.Helper()
	out, err := c.try(args...)
	if err != nil {
		c.t.Fatalf("%v%s", err, out)
	}
	return out
}
