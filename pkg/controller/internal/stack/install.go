package stack

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/install"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/status"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

const (
	// attemptTimeout bounds the requests of one attempt to install or uninstall.
	attemptTimeout = 3 * time.Minute
	// forbiddenFor is how long deletes may be forbidden before the finalizer lets go.
	forbiddenFor = 5 * time.Minute
)

func applied(stack *v1alpha1.Stack) bool {
	return stack.Status.Install.AppliedGeneration == stack.Generation && obstacleOf(stack) == nil
}

func obstacleOf(stack *v1alpha1.Stack) *v1alpha1.Obstacle {
	if obstacle := stack.Status.Install.Obstacle; obstacle != nil && obstacle.Generation == stack.Generation {
		return obstacle
	}
	return nil
}

func uninstalling(stack *v1alpha1.Stack) bool {
	return stack.DeletionTimestamp != nil && stack.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete &&
		len(stack.Status.Inventory) > 0 && slices.Contains(stack.Finalizers, v1alpha1.Finalizer)
}

// precheck plans the install where one may be needed, and adds the grounds for refusal that only installing has.
func (r *round) precheck(stack *v1alpha1.Stack) {
	r.plan = nil
	if !status.Installs(stack) || stack.DeletionTimestamp != nil || r.seen.Refusal != nil {
		return
	}
	refuse := func(reason, message string) { r.seen.Refusal = &gather.Refusal{Reason: reason, Message: message} }
	switch err := r.seen.AccountErr; {
	case r.Impersonate == nil:
		refuse(v1alpha1.ReasonPreCheckFailed, install.ErrOff.Error())
	case errors.Is(err, gather.ErrNoAccount):
		refuse(v1alpha1.ReasonServiceAccountNotFound, "pruning what was applied needs the serviceAccountName; set it until the inventory is empty")
	case err != nil && !errors.As(err, new(*observe.PendingError)):
		refuse(v1alpha1.ReasonPreCheckFailed, "cannot tell whether the service account exists: "+err.Error())
	case !applied(stack) || len(r.seen.Resources.Gone) > 0:
		if r.plan, err = install.NewPlan(stack, r.session); err != nil {
			refuse(v1alpha1.ReasonInvalidResource, err.Error())
		} else if r.plan.Resolving {
			r.seen.Unsure = true
		}
	}
}

// attemptDue reports whether to install or uninstall now.
func (r *round) attemptDue(now time.Time) bool {
	gone := len(r.seen.Resources.Gone)
	obstacle := obstacleOf(r.stored)
	switch {
	case uninstalling(r.stored):
		// Reading it has this Stack notified when its namespace begins to terminate.
		if r.namespaceTerminating() || errors.Is(r.seen.AccountErr, gather.ErrNoAccount) {
			return true
		}
	case r.plan == nil:
		r.pace.attempts = 0
		return false
	case !r.result.MayApply || r.plan.Resolving:
		return false
	case obstacle != nil && obstacle.Reason == v1alpha1.ReasonInvalid:
		// Only a new spec helps, or the removal of an object whose immutable field was in the way.
		return gone > r.pace.gone && r.seen.AccountErr == nil
	}
	if errors.As(r.seen.AccountErr, new(*observe.PendingError)) {
		return false
	}
	// What was waited for may have happened.
	advanced := obstacle != nil && (gone > r.pace.gone || r.plan != nil && r.plan.Unserved < r.pace.unserved)
	if now.Before(r.pace.nextAttempt) && !advanced {
		r.comeBack(r.pace.nextAttempt)
		return false
	}
	return true
}

func (r *round) namespaceTerminating() bool {
	resource, _ := r.session.Resolve(kinds.Namespace) // It needs no discovery.
	// A controller that may not read namespaces still sees the account go.
	namespaces, _ := r.session.Read(observe.Query{Resource: resource, Name: r.stored.Namespace})
	return len(namespaces) > 0 && namespaces[0].DeletionTimestamp != nil
}

// attempt installs or uninstalls as far as it can, and publishes how far that was.
func (r *round) attempt(ctx context.Context) error {
	select {
	case r.installs <- struct{}{}:
		defer func() { <-r.installs }()
	default:
		r.session.Keep()
		r.comeBack(r.Clock.Now().Add(pollInterval))
		return r.publish(ctx)
	}

	save := func(progress install.Progress) error {
		draft := *r.stored
		draft.Status.Inventory, draft.Status.Install = progress.Inventory, progress.Status
		r.evaluate(ctx, &draft)
		return r.publish(ctx)
	}
	attempt := &install.Attempt{
		Stack: r.stored, Source: r.session, Impersonate: r.Impersonate, Clock: r.Clock, Save: save,
		Progress: install.Progress{Inventory: r.result.Status.Inventory, Status: r.result.Status.Install},
	}
	plan, gone := r.plan, r.seen.Resources.Gone
	defer func() {
		r.pace.attempted(len(gone), r.Clock.Now())
		r.comeBack(r.pace.nextAttempt)
	}()

	limited, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	if uninstalling(r.stored) {
		return r.uninstall(limited, attempt)
	}
	r.pace.unserved = plan.Unserved
	if applied(r.stored) {
		return attempt.Repair(limited, plan, gone)
	}
	return attempt.Apply(limited, plan)
}

// uninstall lets go where waiting would keep a Stack, or its namespace, from ever being deleted.
func (r *round) uninstall(ctx context.Context, attempt *install.Attempt) error {
	var why string
	if errors.Is(r.seen.AccountErr, gather.ErrNoAccount) {
		why = "its service account is gone"
	} else if err := attempt.Uninstall(ctx); err != nil {
		return err
	}
	switch obstacle := obstacleOf(r.stored); {
	case len(r.stored.Status.Inventory) == 0:
		return nil
	case why != "":
	case r.namespaceTerminating():
		why = "its namespace is terminating"
	case obstacle != nil && obstacle.Reason == v1alpha1.ReasonForbidden && r.Clock.Since(obstacle.Since.Time) >= forbiddenFor:
		why = fmt.Sprintf("deleting has been forbidden for %s", forbiddenFor)
	default:
		return nil
	}
	return r.letGo(ctx, why)
}
