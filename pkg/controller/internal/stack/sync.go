package stack

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/cache"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/install"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/status"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

const (
	// pollInterval applies while the cache catches up with a new revision, and while all install slots are taken.
	pollInterval = 100 * time.Millisecond
	// syncTimeout frees a worker from a request that hangs. An install has a limit of its own.
	syncTimeout = 30 * time.Second
)

// round is one sync of one Stack.
type round struct {
	*Controller
	session *observe.Session
	pace    *pace
	// stored is the Stack as the API server has it.
	stored *v1alpha1.Stack

	// These are of the last evaluation. The plan is nil where there is nothing to apply.
	seen   gather.Observations
	result status.Result
	plan   *install.Plan

	again time.Time
}

func (c *Controller) sync(ctx context.Context, key cache.ObjectName) error {
	stack := c.Stacks.Get(key)
	if stack == nil {
		c.forget(key)
		return nil
	}
	r := &round{Controller: c, stored: stack, pace: c.paceOf(key, stack)}
	if rest := r.pace.restUntil.Sub(c.Clock.Now()); rest > 0 {
		c.AddAfter(key, rest)
		return nil
	}

	r.session = c.Hub.Open(key)
	defer r.session.Close()
	err := r.run(ctx)
	if apierrors.IsNotFound(err) {
		return nil
	}
	if again := gather.Sooner(r.again, r.result.RecheckAt); !again.IsZero() {
		c.AddAfter(key, again.Sub(c.Clock.Now()))
	}
	return err
}

func (r *round) run(ctx context.Context) error {
	start := r.Clock.Now()
	r.evaluate(ctx, r.stored)
	now := r.Clock.Now()
	r.pace.evaluated(now.Sub(start), now)

	held := r.hold(now)
	if !held && r.attemptDue(now) {
		return r.attempt(ctx)
	}
	if r.pace.betweenAttempts(now) {
		// The next attempt may be waiting for a discovery or a watch that only the last one asked for.
		r.session.Keep()
	}
	switch {
	case held:
		return nil
	case !r.changed():
		return r.syncFinalizer(ctx)
	case !r.pace.mayWrite(now):
		r.comeBack(r.pace.restUntil)
		return nil
	}
	err := r.publish(ctx)
	if err == nil {
		r.pace.spendWrite(now)
	}
	return err
}

func (r *round) comeBack(at time.Time) { r.again = gather.Sooner(r.again, at) }

// evaluate computes the status that follows from a Stack, whose inventory may be ahead of the stored one.
func (r *round) evaluate(ctx context.Context, stack *v1alpha1.Stack) {
	var source observe.Source = r.session
	if stack.Spec.Revision != stack.Status.ObservedRevision {
		ctx, cancel := context.WithTimeout(ctx, syncTimeout)
		defer cancel()
		source = r.session.Fresh(ctx)
	}
	g := r.gatherer(source)
	r.seen = g.Stack(stack)
	r.precheck(stack)
	r.result = status.Compute(stack, &r.seen, g.Now)
}

// hold reports whether to keep quiet for now, because a generation's first answer is about to be known.
func (r *round) hold(now time.Time) bool {
	syncing := r.plan != nil && r.plan.Resolving
	for pending := range r.seen.Pending() {
		syncing = syncing || pending.Err == nil
		if pending.Poll {
			r.comeBack(now.Add(pollDelay(pending)))
		}
	}
	if !syncing || r.stored.Status.ObservedGeneration == r.stored.Generation {
		return false
	}
	until := r.pace.holdUntil(now)
	if now.Before(until) {
		r.comeBack(until)
	}
	return now.Before(until)
}

func pollDelay(pending *observe.PendingError) time.Duration {
	if pending.Err != nil {
		return 20 * pollInterval
	}
	return pollInterval
}
