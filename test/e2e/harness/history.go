package harness

import (
	"context"
	"slices"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/kube-vitals/vitals/internal/status/statustest"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	informers "github.com/kube-vitals/vitals/pkg/generated/informers/externalversions/vitals/v1alpha1"
)

// History is every version of a namespace's Stacks that has a status, which polling would miss.
type History struct {
	mu       sync.Mutex
	versions []*v1alpha1.Stack
}

// Record keeps a history until the test ends, and fails the test for any status that breaks an invariant.
func (e *Env) Record(t testing.TB, namespace string) *History {
	t.Helper()
	h := &History{}
	note := func(object any) {
		stack := object.(*v1alpha1.Stack)
		if stack.Status.Health == "" {
			return
		}
		if err := statustest.Validate(stack); err != nil {
			t.Errorf("Stack %s: %v%v", stack.Name, err, Saw(stack.Status))
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		h.versions = append(h.versions, stack)
	}
	informer := informers.NewStackInformer(e.Vitals, namespace, 0, nil)
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: note, UpdateFunc: func(_, object any) { note(object) }})
	Must(t, err)

	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { informer.RunWithContext(ctx) })
	t.Cleanup(func() { cancel(); running.Wait() })
	cache.WaitForCacheSync(ctx.Done(), informer.HasSynced)
	return h
}

// Of returns a Stack's versions so far.
func (h *History) Of(name string) []*v1alpha1.Stack {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(h.versions), func(s *v1alpha1.Stack) bool { return s.Name != name })
}

// Never fails the test if the predicate has held for any version of the Stack.
func (h *History) Never(t testing.TB, name, what string, predicate func(*v1alpha1.Stack) bool) {
	t.Helper()
	versions := h.Of(name)
	if len(versions) == 0 {
		t.Fatalf("Stack %s has no history", name)
	}
	if i := slices.IndexFunc(versions, predicate); i >= 0 {
		t.Fatalf("Stack %s was %s:%v", name, what, Saw(versions[i].Status))
	}
}

// Stack returns a Stack as it is now.
func (e *Env) Stack(t testing.TB, namespace, name string) *v1alpha1.Stack {
	t.Helper()
	stack, err := e.Vitals.VitalsV1alpha1().Stacks(namespace).Get(t.Context(), name, metav1.GetOptions{})
	Must(t, err)
	return stack
}
