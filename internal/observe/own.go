package observe

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
)

// Informer is a shared informer for one of Vitals' own resources, to register with the generated
// factory. It has the paging, the quick retries and the known state of a Hub's watches.
type Informer struct {
	cache.SharedIndexInformer
	resource Resource

	mu  sync.Mutex
	err error
}

// NewInformer returns an informer for objects of the example's type, from a generated clientset's client.
func NewInformer[L runtime.Object](resource Resource, example runtime.Object, client resourceClient[L]) *Informer {
	i := &Informer{resource: resource}
	requests := &requests{
		from: endpointOf(client), transform: dropManagedFields,
		succeeded: func(ctx context.Context) { i.note(ctx, nil) }, failed: i.note,
	}
	i.SharedIndexInformer = cache.NewSharedIndexInformerWithOptions(requests.listWatch(), example, cache.SharedIndexInformerOptions{})
	// These fail only on an informer that has been started.
	_ = i.SetTransform(dropManagedFields)
	_ = i.SetWatchErrorHandlerWithContext(logRelist)
	return i
}

func dropManagedFields(object any) (any, error) {
	accessor, err := meta.Accessor(object)
	if err == nil {
		accessor.SetManagedFields(nil)
	}
	return object, err
}

func (i *Informer) note(ctx context.Context, err error) {
	i.mu.Lock()
	defer i.mu.Unlock()
	logger := klog.FromContext(ctx).WithValues("resource", i.resource.String())
	switch {
	case err != nil && i.err == nil:
		logger.Info("Watch is failing", "err", err)
	case err == nil && i.err != nil:
		logger.Info("Watch resumed")
	}
	i.err = err
}

// State says how the watch is doing.
func (i *Informer) State() WatchState {
	synced := i.HasSynced()
	i.mu.Lock()
	defer i.mu.Unlock()
	return WatchState{i.resource, stateOf(synced, i.err)}
}
