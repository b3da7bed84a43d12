package controller

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

const watchingAPI = `spec: {components: [{name: api, selector: {matchLabels: {app: api}}}]}`

func TestEachChangeCostsItsWritesAndRestCostsNone(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setDeployment(ns, true)
		w.addStack(watchingAPI)
		w.start()
		w.wantRequests("status Healthy", "patch stacks")
		w.pass(time.Hour)
		w.wantRequests()

		w.setDeployment(ns, false)
		w.pass(29 * time.Second)
		w.want(v1alpha1.Progressing, "FailedCreate")
		w.wantRequests("status Progressing", "patch stacks", "create events")

		w.stop()
		w.start()
		w.pass(time.Millisecond)
		w.want(v1alpha1.Unhealthy, "FailedCreate")
		w.wantRequests("status Unhealthy", "patch stacks", "create events")

		w.stop()
		w.start()
		w.pass(time.Hour)
		w.wantRequests()
	})
}

func TestTheDefaultTimeoutEndsAWaitAndNothingGivesUp(t *testing.T) {
	inWorld(t, func(w *world) {
		w.addStack(watchingAPI)
		w.start()
		w.pass(10*time.Minute - 2*time.Second)
		w.want(v1alpha1.Progressing, "NotFound")
		w.pass(2 * time.Second)
		w.want(v1alpha1.Unhealthy, "NotFound")
		w.setDeployment(ns, true)
		w.pass(time.Millisecond)
		w.want(v1alpha1.Healthy, "")
	})
}

func TestFlappingIsBatchedAndEndsRight(t *testing.T) {
	inWorld(t, func(w *world) {
		w.setDeployment(ns, true)
		w.addStack(watchingAPI)
		w.start()
		w.requests()
		const seconds = 20
		for i := range 50*seconds + 1 {
			w.setDeployment(ns, i%2 == 1)
			w.pass(20 * time.Millisecond)
		}
		w.pass(time.Second)
		w.want(v1alpha1.Progressing, "FailedCreate")
		if writes := len(w.requests()); writes > 4*seconds {
			t.Errorf("%d writes in %d s", writes, seconds)
		}
	})
}

func TestFailedWritesAreRetriedAndAnnouncedOnce(t *testing.T) {
	inWorld(t, func(w *world) {
		w.addStack(watchingAPI)
		w.start()
		w.requests()
		w.broken.Store(true)
		w.setDeployment(ns, true)
		w.pass(time.Minute)
		if requests := w.requests(); len(requests) > 30 || slices.Contains(requests, "create events") {
			t.Errorf("during the outage it asked %q", requests)
		}
		w.broken.Store(false)
		w.pass(6 * time.Second)
		w.want(v1alpha1.Healthy, "")
		w.wantRequests("status Healthy", "patch stacks", "create events")
	})
}

func TestARevokedGrantTakesEffect(t *testing.T) {
	inWorld(t, func(w *world) {
		w.granted.Store(true)
		w.setDeployment("other", true)
		w.addStack(`spec: {serviceAccountName: deployer, components: [{name: a, object: {apiVersion: apps/v1, kind: Deployment, name: api, namespace: other}}]}`)
		w.start()
		w.want(v1alpha1.Healthy, "")
		w.granted.Store(false)
		w.pass(2 * time.Minute)
		w.want(v1alpha1.Unknown, "Forbidden")
		w.granted.Store(true)
		w.pass(20 * time.Second)
		w.want(v1alpha1.Healthy, "")
	})
}

func TestTheFinalizerLetsGoAfterFiveForbiddenMinutes(t *testing.T) {
	inWorld(t, func(w *world) {
		w.account.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
			return true, nil, apierrors.NewForbidden(action.GetResource().GroupResource(), "a", errors.New("no"))
		})
		w.addStack(`
metadata: {finalizers: [vitals.dev/uninstall, example.com/other], deletionTimestamp: "2000-01-01T00:00:00Z"}
spec: {serviceAccountName: deployer, deletionPolicy: Delete, resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]}
status: {inventory: [{apiVersion: v1, kind: ConfigMap, namespace: shop, name: a, uid: a}]}`)
		w.start()
		w.pass(290 * time.Second)
		w.want(v1alpha1.Unhealthy, "Forbidden")
		if finalizers := w.stack("shop").Finalizers; len(finalizers) != 2 {
			t.Fatalf("it let go early: %v", finalizers)
		}
		w.pass(30 * time.Second)
		if finalizers := w.stack("shop").Finalizers; !slices.Equal(finalizers, []string{"example.com/other"}) {
			t.Errorf("the finalizers are %v", finalizers)
		}
		events, err := w.kube.CoreV1().Events(ns).List(w.Context(), metav1.ListOptions{})
		w.must(err)
		if !strings.Contains(events.String(), "forbidden for 5m0s. Not deleted: ConfigMap/a") {
			t.Errorf("the Events are %v", events)
		}
	})
}

func TestAnEntryWhoseApplyWasCutShortIsRemoved(t *testing.T) {
	for name, metadata := range map[string]string{
		"prune":     `{finalizers: [vitals.dev/uninstall]}`,
		"uninstall": `{finalizers: [vitals.dev/uninstall], deletionTimestamp: "2000-01-01T00:00:00Z"}`,
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				w.setDeployment(ns, true)
				w.addStack(`
metadata: ` + metadata + `
spec: {serviceAccountName: deployer, deletionPolicy: Delete, components: [{name: api, selector: {}}]}
status: {inventory: [{apiVersion: v1, kind: ConfigMap, namespace: shop, name: a}]}`)
				w.start()
				// Each change brings a sync between two attempts.
				for i := range 100 {
					w.setDeployment(ns, i%2 == 1)
					w.pass(100 * time.Millisecond)
				}
				if status := w.stack("shop").Status; len(status.Inventory) > 0 {
					t.Errorf("it is still there: %s", status.LastOperation.Description)
				}
			})
		})
	}
}

func TestADiscoveredStackOutlastsAReplacementButNotAnUninstall(t *testing.T) {
	inWorld(t, func(w *world) {
		w.process.DiscoverLabel = "app"
		remove := func() {
			w.must(w.kube.Tracker().Delete(appsv1.SchemeGroupVersion.WithResource("deployments"), ns, "api"))
		}
		w.setDeployment(ns, true)
		w.start()
		w.wantRequests("create stacks", "status Healthy", "patch stacks")

		remove()
		w.pass(10 * time.Second)
		w.setDeployment(ns, true)
		w.pass(time.Hour)
		if requests := w.requests(); slices.Contains(requests, "delete stacks") {
			t.Fatalf("a replacement caused %q", requests)
		}
		remove()
		w.pass(61 * time.Second)
		if stack := w.stack("auto-api"); stack != nil {
			t.Errorf("it is still there: %v", stack)
		}
	})
}

func TestAnEditedStackThatIsDeletedIsDiscoveredAgain(t *testing.T) {
	inWorld(t, func(w *world) {
		w.process.DiscoverLabel = "app"
		w.setDeployment(ns, true)
		deployments, stacks := w.kube.AppsV1().Deployments(ns), w.vitals.VitalsV1alpha1().Stacks(ns)
		d, err := deployments.Get(w.Context(), "api", metav1.GetOptions{})
		w.must(err)
		d.Labels["app"] = "Odd_Name"
		_, err = deployments.Update(w.Context(), d, metav1.UpdateOptions{})
		w.must(err)
		w.start()
		list, err := stacks.List(w.Context(), metav1.ListOptions{})
		w.must(err)
		edited := &list.Items[0]
		edited.Generation, edited.Spec.Revision = 2, "mine"
		_, err = stacks.Update(w.Context(), edited, metav1.UpdateOptions{})
		w.must(err)
		w.pass(time.Second)
		w.must(stacks.Delete(w.Context(), edited.Name, metav1.DeleteOptions{}))
		w.pass(time.Second)
		if w.stack(edited.Name) == nil {
			t.Errorf("%s did not come back", edited.Name)
		}
	})
}
