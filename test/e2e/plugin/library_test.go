//go:build e2e

package plugin

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/kube-vitals/vitals/pkg/wait"
	"github.com/kube-vitals/vitals/test/e2e/harness"
)

func TestTheGoLibraryAgreesWithThePluginWithOnlyView(t *testing.T) {
	t.Parallel()
	ns := installed(t)
	_, asViewer := viewer(t, ns)
	config, err := env.AccountConfig(t.Context(), ns, "viewer")
	harness.Must(t, err)
	waiter, err := wait.New(config)
	harness.Must(t, err)
	object := func(apiVersion, kind, name string) wait.Object {
		return wait.Object{APIVersion: apiVersion, Kind: kind, Namespace: ns, Name: name}
	}
	conditions := []wait.Condition{
		{Name: "Prepared", Checks: []wait.Check{
			wait.Exists(object("v1", "ServiceAccount", "viewer")),
			wait.Absent(object("v1", "ConfigMap", "lock")),
			wait.Absent(object("never.example.com/v1", "Widget", "gear")),
			wait.Healthy(object("batch/v1", "Job", "migrate")),
		}},
		{Name: "Serving", Checks: []wait.Check{wait.Healthy(wait.Object{Namespace: ns, Labels: map[string]string{"app": "api"}})}},
	}

	env.ApplyObjects(t, ns, harness.Job("migrate", "shop/migrate:1", 1), harness.Deployment("api", "shop/api:missing", 1))
	harness.Eventually(t, "both name the image", func() error {
		api := items(t, env.Plugin(t, "", "check", "deploy/api", "-o", "json", asViewer))[0]
		want := `condition "Serving" does not hold (out of tries): 0/1 Deployments ready. Deployment/api: ImagePullBackOff: ` + api.Message
		if got := fmt.Sprint(waiter.Until(t.Context(), wait.Backoff{Steps: 1}, conditions...)); got != want {
			return fmt.Errorf("got %s, want %s", got, want)
		}
		return nil
	})

	env.ApplyObjects(t, ns, harness.Deployment("api", "shop/api:slow", 1))
	harness.Must(t, waiter.Until(t.Context(), wait.Backoff{Steps: 90, Duration: time.Second}, conditions...))

	err = waiter.Until(t.Context(), wait.Backoff{Steps: 1}, wait.Condition{Name: "Gone", Checks: []wait.Check{wait.Absent(object("v1", "Secret", "old"))}})
	if unmet, ok := errors.AsType[*wait.Error](err); !ok || unmet.Reason != "Forbidden" {
		t.Errorf("got %v, want that the Secret may not be read", err)
	}
}
