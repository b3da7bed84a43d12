package controller

import (
	"context"
	"errors"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/internal/access"
	"github.com/kube-vitals/vitals/internal/metrics"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/controller/internal/discovery"
	"github.com/kube-vitals/vitals/pkg/controller/internal/label"
	"github.com/kube-vitals/vitals/pkg/controller/internal/rule"
	"github.com/kube-vitals/vitals/pkg/controller/internal/stack"
	"github.com/kube-vitals/vitals/pkg/controller/internal/stacks"
	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned/scheme"
	"github.com/kube-vitals/vitals/pkg/health"
)

// term is the caches and controllers of one term as leader. A standby has none.
type term struct {
	stacks *stacks.Cache
	hub    *observe.Hub

	stack *stack.Controller
	label *label.Controller
	// These two are nil if they are off.
	rule      *rule.Controller
	discovery *discovery.Controller
}

// lead evaluates until ctx ends, and returns when nothing can write any more.
func (p *process) lead(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p.ready.Store(false)

	// The default budget of 25 Events, then one in five minutes, would drop real changes of health.
	events := record.NewBroadcaster(record.WithContext(ctx), record.WithCorrelatorOptions(record.CorrelatorOptions{BurstSize: 100, QPS: 1}))
	defer events.Shutdown()
	events.StartRecordingToSink(&coreclient.EventSinkImpl{Interface: p.observed.Typed.CoreV1().Events("")})
	t, err := p.newTerm(ctx, events.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "vitals"}))
	if err != nil {
		return err
	}
	hide, err := p.metrics.Show(metrics.State{Stacks: t.stacks.List, Watches: t.watches, Labels: p.PropagateLabels})
	if err != nil {
		return err
	}
	defer hide()

	var running sync.WaitGroup
	running.Go(func() { t.stacks.Run(ctx) })
	if t.rule != nil {
		running.Go(func() { t.rule.Run(ctx) })
		<-t.rule.Ready()
	}
	if t.discovery != nil {
		t.discovery.Watch()
	}
	if t.stacks.Covers(metav1.NamespaceAll) {
		t.stack.Preview(ctx)
	}
	if t.stacks.WaitForSync(ctx) {
		t.stack.WarmUp(ctx)
		klog.FromContext(ctx).Info("Evaluating Stacks", "count", len(t.stacks.List()))
		p.metrics.SetLeading(p.LeaderElectName, true)
		defer p.metrics.SetLeading(p.LeaderElectName, false)
		p.ready.Store(true)
	}
	running.Go(func() { t.stack.Run(ctx, p.Workers) })
	running.Go(func() { t.label.Run(ctx, p.Workers) })
	if t.discovery != nil {
		running.Go(func() { t.discovery.Run(ctx, max(p.Workers/2, 1)) })
	}
	running.Wait()
	t.hub.Wait()
	return nil
}

func (p *process) newTerm(ctx context.Context, recorder record.EventRecorder) (t *term, err error) {
	t = &term{}
	if t.stacks, err = stacks.NewCache(p.vitals, p.Namespaces); err != nil {
		return nil, err
	}
	t.hub = observe.NewHub(ctx, p.observed, observe.HubOptions{PerNamespace: len(p.Namespaces) > 0, Notify: t.notify, Labelled: t.labelled, Clock: p.clock})

	var stackErr, labelErr, ruleErr, discoveryErr error
	t.stack, stackErr = stack.New(stack.Config{
		Client: p.vitals, Stacks: t.stacks, Hub: t.hub, Rules: t.rules, Impersonate: p.impersonate,
		Authorizer: access.NewReviewer(ctx, p.observed.Typed.AuthorizationV1().SubjectAccessReviews(), p.clock),
		Recorder:   recorder, Metrics: p.metrics, Clock: p.clock, Workers: p.Workers,
	})
	t.label, labelErr = label.New(p.vitals, t.stacks, p.metrics)
	if !p.rulesOff {
		t.rule, ruleErr = rule.New(p.vitals, p.metrics, t.hub.Touch)
	}
	if p.DiscoverLabel != "" {
		t.discovery, discoveryErr = discovery.New(discovery.Config{
			Client: p.vitals, Stacks: t.stacks, Hub: t.hub, Rules: t.rules, Metrics: p.metrics, Clock: p.clock,
			Namespaces: p.Namespaces, Label: p.DiscoverLabel, Propagate: p.PropagateLabels,
		})
	}
	return t, errors.Join(stackErr, labelErr, ruleErr, discoveryErr)
}

func (t *term) notify(reader observe.Reader, changed bool) {
	switch {
	case discovery.Reads(reader):
		t.discovery.AddBacklog(reader)
	case changed:
		t.stack.Add(reader)
	default:
		t.stack.AddBacklog(reader)
	}
}

func (t *term) labelled(o *health.Object) {
	if t.discovery != nil {
		t.discovery.Labelled(o)
	}
}

func (t *term) rules() *health.Rules {
	if t.rule == nil {
		return nil
	}
	return t.rule.Rules()
}

func (t *term) watches() []observe.WatchState {
	states := append(t.hub.Watches(), t.stacks.Watches()...)
	if t.rule != nil {
		states = append(states, t.rule.Watch())
	}
	return states
}
