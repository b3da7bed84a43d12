// Package rule compiles the cluster's HealthRules, and says in their status whether they are valid.
package rule

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/internal/metrics"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/rules"
	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/internal/worker"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned"
	"github.com/kube-vitals/vitals/pkg/generated/informers/externalversions"
	informers "github.com/kube-vitals/vitals/pkg/generated/informers/externalversions/vitals/v1alpha1"
	listers "github.com/kube-vitals/vitals/pkg/generated/listers/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

const maxMessage = 1024

// Controller holds the rules in force.
type Controller struct {
	client  versioned.Interface
	factory externalversions.SharedInformerFactory
	watch   *observe.Informer
	lister  listers.HealthRuleLister
	queue   *worker.Queue
	// touch has the Stacks that read some kinds evaluated again.
	touch func(concerned func(schema.GroupKind) bool)

	inForce atomic.Pointer[health.Rules]
	// loaded is what inForce was made from. Only the one worker uses it.
	loaded map[string]*v1alpha1.HealthRule
	ready  chan struct{}
}

// New returns a controller with no rule in force.
func New(client versioned.Interface, metrics *metrics.Metrics, touch func(func(schema.GroupKind) bool)) (*Controller, error) {
	resource := observe.Resource{Kind: v1alpha1.SchemeGroupVersion.WithKind("HealthRule"), Plural: "healthrules"}
	c := &Controller{
		client: client, touch: touch, ready: make(chan struct{}),
		factory: externalversions.NewSharedInformerFactory(client, 0),
		watch:   observe.NewInformer(resource, &v1alpha1.HealthRule{}, client.VitalsV1alpha1().HealthRules()),
	}
	c.queue = worker.New("rule", metrics, c.sync)
	c.factory.InformerFor(&v1alpha1.HealthRule{}, func(versioned.Interface, time.Duration) cache.SharedIndexInformer { return c.watch })
	informer := c.factory.Vitals().V1alpha1().HealthRules()
	c.lister = informer.Lister()
	_, err := informer.TypedInformer().AddTypedEventHandler(informers.HealthRuleHandlerFuncs{
		AddFunc:    func(rule *v1alpha1.HealthRule) { c.queue.Add(cache.MetaObjectToName(rule)) },
		UpdateFunc: func(_, rule *v1alpha1.HealthRule) { c.queue.Add(cache.MetaObjectToName(rule)) },
		DeleteFunc: func(deleted informers.DeletedHealthRule) { c.queue.Add(deleted.GetObjectName()) },
	})
	return c, err
}

// Rules returns the rules in force, which may be nil.
func (c *Controller) Rules() *health.Rules { return c.inForce.Load() }

// Watch returns the state of the informer.
func (c *Controller) Watch() observe.WatchState { return c.watch.State() }

// Ready is closed when the first rules are in force, or when it is clear that they may not be read.
// Judging Stacks before that would change their verdicts at each restart.
func (c *Controller) Ready() <-chan struct{} { return c.ready }

// Run runs until ctx ends.
func (c *Controller) Run(ctx context.Context) {
	c.factory.StartWithContext(ctx)
	defer c.factory.Shutdown()
	// The only error is the end of ctx, which the queue must still be told of.
	_ = wait.PollUntilContextCancel(ctx, 10*time.Millisecond, true, func(context.Context) (bool, error) {
		return c.watch.HasSynced() || c.Watch().State == observe.Forbidden, nil
	})
	if c.Watch().State == observe.Forbidden {
		klog.FromContext(ctx).Info("HealthRules are off until the controller may list and watch healthrules.vitals.dev")
	}
	c.load()
	close(c.ready)
	c.queue.Run(ctx, 1)
}

// load puts the cached rules in force, if a spec has changed.
func (c *Controller) load() {
	all, _ := c.lister.List(labels.Everything()) // A lister cannot fail.
	var changed []*v1alpha1.HealthRule
	next := make(map[string]*v1alpha1.HealthRule, len(all))
	for _, rule := range all {
		next[rule.Name] = rule
		if old := c.loaded[rule.Name]; old != nil && equality.Semantic.DeepEqual(old.Spec, rule.Spec) {
			delete(c.loaded, rule.Name)
		} else {
			changed = append(changed, rule)
		}
	}
	for _, old := range c.loaded {
		changed = append(changed, old)
	}
	c.loaded = next
	if len(changed) > 0 {
		c.inForce.Store(health.NewRules(all...))
		c.touch(health.NewRules(changed...).Covers)
	}
}

func (c *Controller) sync(ctx context.Context, key cache.ObjectName) error {
	c.load()
	rule := c.loaded[key.Name]
	if rule == nil {
		return nil
	}
	valid := metav1.Condition{
		Type: v1alpha1.ConditionValid, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonValid,
		Message: "the rule is in force", ObservedGeneration: rule.Generation,
	}
	if err := rules.Compile(rule).Err(); err != nil {
		valid.Status, valid.Reason, valid.Message = metav1.ConditionFalse, v1alpha1.ReasonInvalid, text.Line(err.Error(), maxMessage)
	}
	next := rule.DeepCopy()
	next.Status.ObservedGeneration = rule.Generation
	meta.SetStatusCondition(&next.Status.Conditions, valid)
	if equality.Semantic.DeepEqual(rule.Status, next.Status) {
		return nil
	}
	_, err := c.client.VitalsV1alpha1().HealthRules().UpdateStatus(ctx, next, metav1.UpdateOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("writing the status: %w", err)
	}
	return nil
}
