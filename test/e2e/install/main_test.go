//go:build e2e

package install

import (
	"strings"
	"testing"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/test/e2e/harness"
)

var env harness.Suite

func TestMain(m *testing.M) {
	env.Run(m, "manifests/installer", &harness.ControllerOptions{Flags: []string{"--leader-elect", "--allow-install", "-v=2"}})
}

const (
	healthy     = v1alpha1.Healthy
	progressing = v1alpha1.Progressing
	unknown     = v1alpha1.Unknown
	unhealthy   = v1alpha1.Unhealthy

	deleting = ", deletionPolicy: Delete"
)

var (
	is         = harness.Is
	has        = harness.Has
	lacks      = harness.Lacks
	all        = harness.All
	configMap  = harness.ConfigMap
	installing = harness.Installing

	installed = all(is(healthy), has("ApplyResources", "True", "ApplyResourcesSucceed"), has("Succeeded", "True", "InstallSucceeded"))
)

// begin adds the account deployer, which is the namespace's admin.
func begin(t *testing.T) (string, *harness.History) {
	t.Helper()
	ns, history := env.Begin(t)
	env.Account(t, ns, "deployer", "admin")
	return ns, history
}

func exists(t *testing.T, ns string, want bool, objects ...string) {
	t.Helper()
	for _, object := range objects {
		if got := env.MustKubectl(t, "get", object, "-n", ns, "--ignore-not-found", "-o", "name") != ""; got != want {
			t.Fatalf("%s exists: %t, want %t", object, got, want)
		}
	}
}

func field(t *testing.T, ns, object, path string) string {
	t.Helper()
	return env.MustKubectl(t, "get", object, "-n", ns, "-o", "jsonpath={"+path+"}")
}

// applies returns the controller's writes to a resource, without dry runs.
func applies(t *testing.T, ns, resource string) harness.Requests {
	t.Helper()
	return env.Requests(t, env.Controller.User).In(ns).Writes().Where(func(r harness.Request) bool {
		return r.Resource == resource && !strings.Contains(r.URI, "dryRun")
	})
}
