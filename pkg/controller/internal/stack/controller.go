// Package stack keeps each Stack's status true, and has its resources installed.
package stack

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/install"
	"github.com/kube-vitals/vitals/internal/metrics"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/worker"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/controller/internal/stacks"
	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned"
	informers "github.com/kube-vitals/vitals/pkg/generated/informers/externalversions/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Config is what the controller needs.
type Config struct {
	Client     versioned.Interface
	Stacks     *stacks.Cache
	Hub        *observe.Hub
	Rules      func() *health.Rules
	Authorizer gather.Authorizer
	// Impersonate is nil if installing is off.
	Impersonate install.Impersonator
	Recorder    record.EventRecorder
	Metrics     *metrics.Metrics
	Clock       clock.PassiveClock
	Workers     int
}

// Controller has a key for each Stack. The Hub must pass its notifications on to the queue.
type Controller struct {
	Config
	*worker.Queue
	// installs has a slot for each install that may run at once, which leaves workers free to observe.
	installs chan struct{}

	mu    sync.Mutex
	paces map[cache.ObjectName]*pace
}

// New returns a controller.
func New(config Config) (*Controller, error) {
	c := &Controller{Config: config, installs: make(chan struct{}, max(config.Workers/2, 1)), paces: map[cache.ObjectName]*pace{}}
	c.Queue = worker.New("stack", c.Metrics, c.sync)
	return c, c.Stacks.AddHandler(informers.StackDetailedHandlerFuncs{
		AddFunc: func(stack *v1alpha1.Stack, initial bool) {
			if key := cache.MetaObjectToName(stack); initial {
				c.AddBacklog(key)
			} else {
				c.Add(key)
			}
		},
		UpdateFunc: c.updated,
		DeleteFunc: func(deleted informers.DeletedStack) { c.Add(deleted.GetObjectName()) },
	})
}

func (c *Controller) updated(old, stack *v1alpha1.Stack) {
	switch key := cache.MetaObjectToName(stack); {
	case old.UID != stack.UID || old.Generation != stack.Generation || !slices.Equal(old.Finalizers, stack.Finalizers):
		c.Add(key)
	case !equality.Semantic.DeepEqual(&old.Status, &stack.Status):
		// Nearly always the echo of a write of ours.
		c.AddBacklog(key)
	}
}

func (c *Controller) gatherer(source observe.Source) *gather.Gatherer {
	return &gather.Gatherer{
		Source: source, Now: c.Clock.Now(), Rules: c.Rules(), Authorizer: c.Authorizer, FollowsInto: c.Stacks.Covers,
		Remedy: `grant get, list and watch in a ClusterRole labelled vitals.dev/aggregate-to-controller: "true"`,
	}
}

// paceOf returns a Stack's pace, which only the worker that has its key may use.
func (c *Controller) paceOf(key cache.ObjectName, stack *v1alpha1.Stack) *pace {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.paces[key] == nil || c.paces[key].uid != stack.UID {
		c.paces[key] = &pace{uid: stack.UID}
	}
	c.paces[key].follow(stack.Generation)
	return c.paces[key]
}

func (c *Controller) forget(key cache.ObjectName) {
	c.Hub.Forget(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.paces, key)
}
