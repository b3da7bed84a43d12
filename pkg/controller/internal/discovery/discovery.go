// Package discovery keeps a Stack for each value of one label among a namespace's workloads.
package discovery

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/metrics"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/worker"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/controller/internal/stacks"
	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned"
	informers "github.com/kube-vitals/vitals/pkg/generated/informers/externalversions/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

const (
	// linger lets a Stack outlast the replacement of its workloads, but not until it pages someone for an uninstall.
	linger = time.Minute
	// keyPrefix keeps discovery's readers apart from Stacks in the Hub, as no Stack's name has a colon.
	keyPrefix = "discovery:"
)

// watched are the kinds whose labels are looked at. Pods lead to custom workloads.
var watched = append([]schema.GroupVersionKind{kinds.Pod}, kinds.Workloads...)

// Config is what the controller needs.
type Config struct {
	Client  versioned.Interface
	Stacks  *stacks.Cache
	Hub     *observe.Hub
	Rules   func() *health.Rules
	Metrics *metrics.Metrics
	Clock   clock.PassiveClock
	// Namespaces is empty for all.
	Namespaces []string
	Label      string
	Propagate  []string
}

// Controller has a key for each namespace and value, so that a change costs the same in a namespace of any size.
type Controller struct {
	Config
	*worker.Queue

	mu         sync.Mutex
	emptySince map[cache.ObjectName]time.Time
}

// New returns a controller. The Hub must pass on to it what Reads accepts, and call Labelled.
func New(config Config) (*Controller, error) {
	c := &Controller{Config: config, emptySince: map[cache.ObjectName]time.Time{}}
	c.Queue = worker.New("discovery", c.Metrics, c.sync)
	return c, c.Stacks.AddHandler(informers.StackHandlerFuncs{
		AddFunc: c.enqueueStack,
		UpdateFunc: func(old, stack *v1alpha1.Stack) {
			if slices.ContainsFunc(c.Propagate, func(key string) bool { return old.Labels[key] != stack.Labels[key] }) {
				c.enqueueStack(stack)
			}
		},
		DeleteFunc: func(deleted informers.DeletedStack) {
			// A user's Stack may have been holding the name too. A name with a hash does not tell its value.
			for _, value := range []string{strings.TrimPrefix(deleted.GetName(), namePrefix), c.selected(deleted.OptionalObj)} {
				if value != "" && nameFor(value) == deleted.GetName() {
					c.Add(keyOf(deleted.GetNamespace(), value))
				}
			}
		},
	})
}

func keyOf(namespace, value string) cache.ObjectName {
	return cache.NewObjectName(namespace, keyPrefix+value)
}

// Reads reports whether a reader of the Hub is one of discovery's keys.
func Reads(reader observe.Reader) bool { return strings.HasPrefix(reader.Name, keyPrefix) }

// Labelled takes note of an object that is new, or has new labels.
func (c *Controller) Labelled(o *health.Object) {
	if value := o.Labels[c.Label]; value != "" && slices.Contains(watched, o.GroupVersionKind()) && c.Stacks.Covers(o.Namespace) {
		c.AddBacklog(keyOf(o.Namespace, value))
	}
}

func (c *Controller) enqueueStack(stack *v1alpha1.Stack) {
	if value := c.valueOf(stack); value != "" {
		c.AddBacklog(keyOf(stack.Namespace, value))
	}
}

// Watch starts the watches in which values are found.
func (c *Controller) Watch() {
	namespaces := c.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	session := c.Hub.Open(keyOf("", ""))
	defer session.Close()
	for _, namespace := range namespaces {
		for _, kind := range watched {
			// Neither resolving these kinds nor asking for nothing can fail.
			resource, _ := session.Resolve(kind)
			_, _ = session.Read(observe.Query{Resource: resource, Namespace: namespace, Prepare: true})
		}
	}
}

func (c *Controller) sync(ctx context.Context, key cache.ObjectName) error {
	value := strings.TrimPrefix(key.Name, keyPrefix)
	stack := c.Stacks.Get(cache.NewObjectName(key.Namespace, nameFor(value)))
	if stack != nil && c.valueOf(stack) != value {
		c.forget(key)
		return nil
	}

	session := c.Hub.Open(key)
	g := gather.Gatherer{Source: session, Now: c.Clock.Now(), Rules: c.Rules()}
	workloads, found := g.Workloads(key.Namespace, labels.SelectorFromSet(labels.Set{c.Label: value}))
	session.Close()

	if len(workloads) > 0 || len(found.Gaps) > 0 {
		c.emptyFor(key, false)
	}
	switch {
	case len(workloads) > 0 && stack == nil:
		return c.create(ctx, c.stackFor(key.Namespace, value, workloads))
	case len(workloads) > 0 && found.Pending == nil:
		return c.relabel(ctx, stack, workloads)
	case len(found.Gaps) > 0:
		// What cannot be read is not known to be gone.
		return nil
	}
	// With no Stack too, since a pod may have been seen before its owner.
	if left := linger - c.emptyFor(key, true); left > 0 {
		c.AddAfter(key, left)
		return nil
	}
	if stack == nil {
		c.forget(key)
		return nil
	}
	return c.remove(ctx, stack)
}

// emptyFor notes whether a key has no workloads, and returns for how long that has been so.
func (c *Controller) emptyFor(key cache.ObjectName, empty bool) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !empty {
		delete(c.emptySince, key)
		return 0
	}
	if c.emptySince[key].IsZero() {
		c.emptySince[key] = c.Clock.Now()
	}
	return c.Clock.Since(c.emptySince[key])
}

func (c *Controller) forget(key cache.ObjectName) {
	c.emptyFor(key, false)
	c.Hub.Forget(key)
}

func (c *Controller) create(ctx context.Context, stack *v1alpha1.Stack) error {
	_, err := c.Client.VitalsV1alpha1().Stacks(stack.Namespace).Create(ctx, stack, metav1.CreateOptions{})
	switch {
	case err == nil:
		klog.FromContext(ctx).V(1).Info("Created a Stack", "stack", klog.KObj(stack))
	case !apierrors.IsAlreadyExists(err) && !apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return fmt.Errorf("creating the Stack %s: %w", stack.Name, err)
	}
	return nil
}

func (c *Controller) relabel(ctx context.Context, stack *v1alpha1.Stack, workloads []*health.Object) error {
	patch, err := labelPatch(stack, c.propagated(workloads))
	if patch == nil {
		return err
	}
	patched, err := c.Client.VitalsV1alpha1().Stacks(stack.Namespace).Patch(ctx, stack.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("labelling the Stack %s: %w", stack.Name, err)
	}
	c.Stacks.Wrote(patched)
	return nil
}

// remove has preconditions, since a user may be making the Stack their own at this moment.
func (c *Controller) remove(ctx context.Context, stack *v1alpha1.Stack) error {
	options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &stack.UID, ResourceVersion: &stack.ResourceVersion}}
	err := c.Client.VitalsV1alpha1().Stacks(stack.Namespace).Delete(ctx, stack.Name, options)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("removing the Stack %s: %w", stack.Name, err)
	}
	klog.FromContext(ctx).V(1).Info("Removed a Stack that has no workloads left", "stack", klog.KObj(stack))
	return nil
}
