package harness

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kube-vitals/vitals/hack/localcluster/process"
)

// Program is a program in the background. Its log holds both standard output and standard error.
type Program struct{ *process.Process }

func startProgram(cmd *exec.Cmd, dir string) (*Program, error) {
	p, err := process.Start(cmd, filepath.Join(dir, "log"))
	if err != nil {
		return nil, err
	}
	return &Program{p}, nil
}

// stopWith ends the program with the test, and shows its log if the test failed.
func (p *Program) stopWith(t testing.TB, name string) {
	t.Cleanup(func() {
		// SIGTERM first, so that a leader gives up its Lease for the next test.
		p.Terminate(10 * time.Second)
		if t.Failed() {
			t.Logf("The log of %s ends:\n%s", name, p.LogTail(60))
		}
	})
}

// Wait returns the exit code, or -1 after a fatal signal. It fails the test if the program runs on.
func (p *Program) Wait(t testing.TB) int {
	t.Helper()
	select {
	case <-p.Done():
	case <-time.After(Timeout):
		t.Fatalf("process %d is still running after %s", p.PID(), Timeout)
	}
	return p.ExitCode()
}

// WaitLog waits until the log holds the text.
func (p *Program) WaitLog(t testing.TB, text string) {
	t.Helper()
	Eventually(t, fmt.Sprintf("the log holds %q", text), func() error {
		if !strings.Contains(p.Log(), text) {
			return fmt.Errorf("\n%s", p.LogTail(20))
		}
		return nil
	})
}
