// Package stacks is the cache of Stacks that the controllers share.
package stacks

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned"
	"github.com/kube-vitals/vitals/pkg/generated/informers/externalversions"
	informers "github.com/kube-vitals/vitals/pkg/generated/informers/externalversions/vitals/v1alpha1"
	listers "github.com/kube-vitals/vitals/pkg/generated/listers/vitals/v1alpha1"
)

// Cache holds the Stacks of some namespaces, or of all. It shows the controllers' own writes
// at once, which saves the conflicts and repeated writes that a lagging informer would cause.
type Cache struct {
	shards map[string]*shard
	synced []cache.DoneChecker

	mu sync.Mutex
	// written holds the answers to writes that the informer has not caught up with.
	written map[cache.ObjectName]*v1alpha1.Stack
}

type shard struct {
	factory  externalversions.SharedInformerFactory
	watch    *observe.Informer
	informer informers.StackIndexInformer
	lister   listers.StackLister
}

// NewCache returns a cache of those namespaces, or with none, of the cluster.
func NewCache(client versioned.Interface, namespaces []string) (*Cache, error) {
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	c := &Cache{shards: map[string]*shard{}, written: map[cache.ObjectName]*v1alpha1.Stack{}}
	for _, namespace := range namespaces {
		s := &shard{
			factory: externalversions.NewSharedInformerFactoryWithOptions(client, 0, externalversions.WithNamespace(namespace)),
			watch:   observe.NewInformer(observe.Resource{Kind: kinds.Stack, Plural: "stacks"}, &v1alpha1.Stack{}, client.VitalsV1alpha1().Stacks(namespace)),
		}
		s.factory.InformerFor(&v1alpha1.Stack{}, func(versioned.Interface, time.Duration) cache.SharedIndexInformer { return s.watch })
		stacks := s.factory.Vitals().V1alpha1().Stacks()
		s.informer, s.lister = stacks.TypedInformer(), stacks.Lister()
		c.shards[namespace] = s
	}
	return c, c.AddHandler(informers.StackHandlerFuncs{
		UpdateFunc: func(_, stack *v1alpha1.Stack) { c.settle(cache.MetaObjectToName(stack), nil) },
		DeleteFunc: func(deleted informers.DeletedStack) { c.settle(deleted.GetObjectName(), nil) },
	})
}

// AddHandler must be called before Run.
func (c *Cache) AddHandler(handler cache.TypedResourceEventHandler[*v1alpha1.Stack]) error {
	for _, s := range c.shards {
		registration, err := s.informer.AddTypedEventHandler(handler)
		if err != nil {
			return err
		}
		c.synced = append(c.synced, registration.HasSyncedChecker())
	}
	return nil
}

// Run runs the informers until ctx ends.
func (c *Cache) Run(ctx context.Context) {
	for _, s := range c.shards {
		s.factory.StartWithContext(ctx)
		defer s.factory.Shutdown()
	}
	<-ctx.Done()
}

// WaitForSync returns when every handler has seen every Stack, or false if ctx ends first.
func (c *Cache) WaitForSync(ctx context.Context) bool { return cache.WaitFor(ctx, "", c.synced...) }

// Covers reports whether the cache holds a namespace's Stacks.
func (c *Cache) Covers(namespace string) bool { return c.shard(namespace) != nil }

func (c *Cache) shard(namespace string) *shard {
	if all := c.shards[metav1.NamespaceAll]; all != nil {
		return all
	}
	return c.shards[namespace]
}

// Get returns a Stack, which must not be changed, or nil.
func (c *Cache) Get(key cache.ObjectName) *v1alpha1.Stack { return c.settle(key, nil) }

// Wrote takes note of the API server's answer to a write.
func (c *Cache) Wrote(stack *v1alpha1.Stack) {
	stack.ManagedFields = nil
	c.settle(cache.MetaObjectToName(stack), stack)
}

// settle returns the newest of the informer's Stack, the last written one and the candidate.
func (c *Cache) settle(key cache.ObjectName, candidate *v1alpha1.Stack) *v1alpha1.Stack {
	c.mu.Lock()
	defer c.mu.Unlock()
	written := c.written[key]
	delete(c.written, key)
	s := c.shard(key.Namespace)
	if s == nil {
		return nil
	}
	newest, err := s.lister.Stacks(key.Namespace).Get(key.Name)
	if err != nil {
		return nil
	}
	for _, stack := range []*v1alpha1.Stack{written, candidate} {
		if stack != nil && observe.Older(newest.ResourceVersion, stack.ResourceVersion) {
			newest, c.written[key] = stack, stack
		}
	}
	return newest
}

// List returns all Stacks, as the informers have them.
func (c *Cache) List() []*v1alpha1.Stack {
	var all []*v1alpha1.Stack
	for _, s := range c.shards {
		for _, item := range s.informer.GetStore().List() {
			all = append(all, item.(*v1alpha1.Stack))
		}
	}
	return all
}

// Watches returns the state of each informer.
func (c *Cache) Watches() []observe.WatchState {
	var states []observe.WatchState
	for _, s := range c.shards {
		states = append(states, s.watch.State())
	}
	return states
}
