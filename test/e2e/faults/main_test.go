//go:build e2e

package faults

import (
	"testing"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/test/e2e/harness"
)

// env has no controller. A parallel test starts one for its own namespace.
var env harness.Suite

func TestMain(m *testing.M) { env.Run(m, "manifests/installer", nil) }

const (
	healthy     = v1alpha1.Healthy
	progressing = v1alpha1.Progressing
	unknown     = v1alpha1.Unknown
	unhealthy   = v1alpha1.Unhealthy

	api = `components: [{name: api, selector: {matchLabels: {app: api}}, gracePeriod: 0s}]`
)

var (
	is  = harness.Is
	has = harness.Has
	all = harness.All
)

func start(t *testing.T, ns string, proxy *harness.Proxy, flags ...string) *harness.Controller {
	t.Helper()
	return env.StartController(t, harness.ControllerOptions{Proxy: proxy, Flags: append(flags, "--namespaces="+ns)})
}

// settled returns a Healthy Stack shop, with a running controller.
func settled(t *testing.T, ns string) *v1alpha1.Stack {
	t.Helper()
	env.ApplyObjects(t, ns, harness.Deployment("api", "shop/api:1", 1))
	env.ApplyStack(t, ns, "shop", api)
	return env.WaitStack(t, ns, "shop", is(healthy))
}

func unchanged(t *testing.T, before *v1alpha1.Stack) func() error {
	return func() error {
		if now := env.Stack(t, before.Namespace, before.Name); now.ResourceVersion != before.ResourceVersion {
			return harness.Saw([]v1alpha1.StackStatus{before.Status, now.Status})
		}
		return nil
	}
}

// follows sees that a controller is at work on the Stack of settled.
func follows(t *testing.T, ns string) {
	t.Helper()
	env.ApplyObjects(t, ns, harness.Deployment("api", "shop/api:missing", 1))
	env.WaitStack(t, ns, "shop", is(unhealthy))
	env.ApplyObjects(t, ns, harness.Deployment("api", "shop/api:1", 1))
	env.WaitStack(t, ns, "shop", is(healthy))
}
