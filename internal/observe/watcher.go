package observe

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/pkg/health"
)

// departedFor is how long a finished Job is remembered after its deletion.
const departedFor = time.Minute

// watcher runs the informer of one scope. Each has its own, since a factory cannot stop one.
type watcher struct {
	feed
	hub   *Hub
	scope scope

	objects  *index
	departed []*health.Object
	synced   bool
	// err is why requests fail, and since is when syncing or failing began.
	err   error
	since time.Time
}

// watcher returns the watcher of a scope, starting it if need be. The caller holds the lock, and subscribes.
func (h *Hub) watcher(s scope) *watcher {
	w := h.watches[s]
	if w == nil {
		w = &watcher{hub: h, scope: s, objects: newIndex(), since: h.now()}
		h.watches[s] = w
		h.start(&w.feed, w.run, func() { delete(h.watches, s) })
	}
	return w
}

func (w *watcher) state() string {
	return stateOf(w.synced, w.err)
}

func stateOf(synced bool, err error) string {
	switch {
	case apierrors.IsForbidden(err):
		return Forbidden
	case err != nil:
		return Failing
	case synced:
		return Synced
	}
	return Syncing
}

func (w *watcher) unusable() error {
	switch w.state() {
	case Synced:
		return nil
	case Forbidden:
		return w.err
	}
	return &PendingError{What: w.scope.resource.String(), Since: w.since, Err: w.err}
}

func (w *watcher) run(ctx context.Context) {
	logger := klog.FromContext(ctx).WithValues("resource", w.scope.resource.String(), "namespace", w.scope.namespace)
	logger.V(2).Info("Starting watch")
	defer logger.V(2).Info("Stopped watch")
	for ctx.Err() == nil {
		w.runInformer(klog.NewContext(ctx, logger))
	}
}

// runInformer returns when ctx ends, or when the cache has become too old to resume from.
func (w *watcher) runInformer(ctx context.Context) {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	watching := make(chan struct{})
	opened := sync.OnceFunc(func() { close(watching) })
	requests := &requests{
		from: w.hub.clients.endpoint(w.scope), transform: w.scope.summarize,
		succeeded: func(ctx context.Context) { w.succeeded(ctx); opened() },
		failed:    func(ctx context.Context, err error) { w.failed(ctx, err, abandon) },
	}
	informer := cache.NewSharedIndexInformerWithOptions(requests.listWatch(), nil,
		cache.SharedIndexInformerOptions{ObjectDescription: w.scope.resource.String()})
	// These fail only on an informer that has been started.
	_ = informer.SetTransform(w.scope.summarize)
	_ = informer.SetWatchErrorHandlerWithContext(logRelist)
	registration, _ := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    w.changed,
		UpdateFunc: func(_, object any) { w.changed(object) },
		DeleteFunc: w.deleted,
	})

	w.update(func() { w.objects = newIndex() })
	stopped := make(chan struct{})
	go func() { defer close(stopped); informer.RunWithContext(ctx) }()
	// A list without a watch would go stale unnoticed, so both must have succeeded.
	if closed(ctx, registration.HasSyncedChecker().Done()) && closed(ctx, watching) {
		w.update(func() { w.synced, w.err = ctx.Err() == nil, nil })
	}
	<-stopped
}

// logRelist replaces the reflector's error log: what reaches it is routine, as requests deals with failures.
func logRelist(ctx context.Context, _ *cache.Reflector, err error) {
	klog.FromContext(ctx).V(2).Info("Listing again", "err", err)
}

func closed(ctx context.Context, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-ctx.Done():
		return false
	}
}

// update changes the watcher under the lock, and notifies everyone if that changed its state.
func (w *watcher) update(change func()) {
	w.hub.mu.Lock()
	before := w.state()
	change()
	var readers []Reader
	if w.state() != before {
		readers = w.everyone()
	}
	w.hub.mu.Unlock()
	w.hub.notify(readers, false)
}

// succeeded notes that a watch request went through.
func (w *watcher) succeeded(ctx context.Context) {
	w.update(func() {
		if w.synced && w.err != nil {
			klog.FromContext(ctx).Info("Watch resumed")
			w.err = nil
		}
	})
}

// failed notes a failed request, and abandons a cache that no longer counts. Resuming from
// it would serve its old content as current until the API server had asked for a new list.
func (w *watcher) failed(ctx context.Context, err error, abandon func()) {
	forbidden := apierrors.IsForbidden(err)
	w.update(func() {
		switch {
		case w.err != nil:
		case forbidden:
			// Stacks that need the resource say so in their status, and many can do without.
			klog.FromContext(ctx).V(1).Info("Watch is not allowed", "err", err)
		default:
			klog.FromContext(ctx).Info("Watch is failing", "err", err)
		}
		before := w.state()
		if before == Synced || before == Forbidden {
			w.since = w.hub.now()
		}
		patient := w.hub.now().Sub(w.since) < Patience
		if forbidden && before == Failing && w.synced && patient {
			return // An API server that has just started may refuse everyone, until it has read its RBAC.
		}
		w.err = err
		if w.synced && (forbidden || !patient) {
			w.synced = false
			abandon()
		}
		if apierrors.IsNotFound(err) {
			w.hub.rediscover(w.scope.resource.Kind.Group, true)
		}
	})
}

func (w *watcher) changed(object any) {
	o := object.(*health.Object)
	w.apply(o, func(old *health.Object) bool {
		changed := true
		if old != nil {
			o, changed = o.Replacing(old)
		}
		w.objects.put(o)
		return changed
	})
}

func (w *watcher) deleted(object any) {
	if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
		object = tombstone.Obj
	}
	o := object.(*health.Object)
	w.apply(o, func(*health.Object) bool {
		w.objects.remove(cache.MetaObjectToName(o))
		if o.Finished() {
			last := *o
			last.DeletionTimestamp = &metav1.Time{Time: w.hub.now()}
			w.forgetDeparted()
			w.departed = append(w.departed, &last)
		}
		return true
	})
}

// apply stores an event's object, and notifies those who matched it before or do now.
func (w *watcher) apply(o *health.Object, store func(old *health.Object) (changed bool)) {
	w.hub.mu.Lock()
	old := w.objects.get(cache.MetaObjectToName(o))
	var readers []Reader
	if store(old) && w.synced {
		readers = w.concerned(w.concerned(nil, old), o)
	}
	if slices.Contains(triggers, w.scope) {
		w.hub.rediscover(groupOf(o.Name), w.synced)
	}
	w.hub.mu.Unlock()
	w.hub.notify(slices.Compact(readers), true)
	if labelled := w.hub.options.Labelled; labelled != nil && (old == nil || !maps.Equal(old.Labels, o.Labels)) {
		labelled(o)
	}
}

func (w *watcher) forgetDeparted() {
	for len(w.departed) > 0 && w.hub.now().Sub(w.departed[0].DeletionTimestamp.Time) > departedFor {
		w.departed[0], w.departed = nil, w.departed[1:]
	}
}

func (w *watcher) findDeparted(q *Query) []*health.Object {
	w.forgetDeparted()
	var found []*health.Object
	for _, o := range w.departed {
		if q.matches(o) {
			found = append(found, o)
		}
	}
	return found
}
