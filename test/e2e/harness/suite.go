package harness

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/kube-vitals/vitals/hack/localcluster"
)

// Suite is a cluster with Vitals installed, shared by a package's tests.
type Suite struct {
	*Env
	// Controller is nil if the tests start their own.
	Controller *Controller
}

// Run is the body of a TestMain. With nil options it starts no controller.
func (s *Suite) Run(m *testing.M, kustomization string, options *ControllerOptions) {
	if err := s.run(m, kustomization, options); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (s *Suite) run(m *testing.M, kustomization string, options *ControllerOptions) (err error) {
	// The tests mostly wait, so more of them can run than there are cores. The command line overrides this.
	if err := flag.Set("test.parallel", "8"); err != nil {
		return err
	}
	if _, err := ControllerBinary(); err != nil {
		return err
	}
	ctx := context.Background()
	if s.Env, err = Start(ctx, localcluster.Options{}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Stop()) }()
	if err := s.Install(ctx, kustomization); err != nil {
		return err
	}
	if options != nil {
		if s.Controller, err = s.RunController(ctx, *options); err != nil {
			return err
		}
		defer func() {
			if code := s.Controller.Terminate(Timeout); code != 0 || err != nil {
				err = errors.Join(err, fmt.Errorf("the controller exited with code %d; its log ends:\n%s", code, s.Controller.LogTail(40)))
			}
		}()
	}
	if code := m.Run(); code != 0 {
		return fmt.Errorf("the tests ended with code %d", code)
	}
	return nil
}

// Begin makes a test parallel, and gives it a namespace whose Stacks are recorded.
func (s *Suite) Begin(t *testing.T) (string, *History) {
	t.Helper()
	t.Parallel()
	namespace := s.Namespace(t)
	return namespace, s.Record(t, namespace)
}
