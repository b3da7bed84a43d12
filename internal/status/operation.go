package status

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// transientFor is how long errors that may pass by themselves count as Processing.
const transientFor = 30 * time.Second

// operation is where the controller's own work on a Stack stands.
type operation struct {
	state       v1alpha1.OperationState
	description string
	// reason is set for Error and Failed.
	reason string
}

func (o operation) health() v1alpha1.Health {
	switch o.state {
	case v1alpha1.OperationSucceeded:
		return v1alpha1.Healthy
	case v1alpha1.OperationProcessing:
		return v1alpha1.Progressing
	}
	return v1alpha1.Unhealthy
}

// findRefusal returns why the spec cannot be used, or nil.
func (c *computation) findRefusal() *gather.Refusal {
	if refusal := c.seen.Refusal; refusal != nil {
		return &gather.Refusal{Reason: refusal.Reason, Message: text.Line(refusal.Message, maxCheckMessage)}
	}
	if obstacle := c.obstacle(); obstacle != nil && obstacle.Reason == v1alpha1.ReasonInvalid && !c.deleting() {
		return &gather.Refusal{Reason: v1alpha1.ReasonInvalidResource, Message: obstacle.Message}
	}
	stored := meta.FindStatusCondition(c.stack.Status.Conditions, v1alpha1.ConditionProvisioningStarted)
	if c.seen.Unsure && c.current() && stored != nil && stored.Status == metav1.ConditionFalse {
		return &gather.Refusal{Reason: stored.Reason, Message: stored.Message}
	}
	return nil
}

func (c *computation) deleting() bool { return c.stack.DeletionTimestamp != nil }

// obstacle returns what stopped this generation's last attempt, or nil.
func (c *computation) obstacle() *v1alpha1.Obstacle {
	if obstacle := c.Status.Install.Obstacle; obstacle != nil && obstacle.Generation == c.stack.Generation {
		return obstacle
	}
	return nil
}

// failure returns the obstacle if it is more than having to wait or retry.
func (c *computation) failure() *v1alpha1.Obstacle {
	obstacle := c.obstacle()
	if obstacle == nil || obstacle.Reason == v1alpha1.ReasonInProgress {
		return nil
	}
	if limit := obstacle.Since.Add(transientFor); obstacle.Reason == v1alpha1.ReasonApplyResourcesFailed && c.now.Before(limit) {
		c.RecheckAt = gather.Sooner(c.RecheckAt, limit)
		return nil
	}
	return obstacle
}

func (c *computation) operation() operation {
	processing := func(description string) operation {
		return operation{state: v1alpha1.OperationProcessing, description: description}
	}
	switch failure := c.failure(); {
	case c.refusal != nil && !c.deleting():
		state := v1alpha1.OperationError
		if c.refusal.Reason == v1alpha1.ReasonInvalidExpression || c.refusal.Reason == v1alpha1.ReasonInvalidResource {
			state = v1alpha1.OperationFailed
		}
		return operation{state, c.refusal.Message, c.refusal.Reason}
	case failure != nil:
		return operation{v1alpha1.OperationError, failure.Message, failure.Reason}
	case c.gated() && !c.deleting():
		return processing("waiting for the prerequisites")
	case c.obstacle() != nil:
		return processing(c.obstacle().Message)
	case c.deleting():
		return processing("waiting for the finalizers " + text.List(c.stack.Finalizers, maxNames))
	case c.installs() && !c.applied():
		return processing("applying the resources")
	case c.installs():
		return operation{state: v1alpha1.OperationSucceeded, description: "the resources are applied"}
	}
	return operation{state: v1alpha1.OperationSucceeded, description: "observing"}
}

// record fills in lastOperation and lastErrors.
func (c *computation) record(o operation) {
	next := v1alpha1.LastOperation{Type: v1alpha1.OperationCreate, State: o.state, Description: o.description}
	previous := c.stack.Status.LastOperation
	switch {
	case c.deleting():
		next.Type = v1alpha1.OperationDelete
	case previous == nil:
	case previous.State == v1alpha1.OperationSucceeded && (!c.current() || o.state != v1alpha1.OperationSucceeded):
		next.Type = v1alpha1.OperationReconcile
	default:
		next.Type = previous.Type
	}
	if previous != nil {
		next.LastUpdateTime = previous.LastUpdateTime
	}
	if previous == nil || next != *previous {
		next.LastUpdateTime = metav1.NewTime(c.now.Truncate(time.Second))
	}
	c.Status.LastOperation = &next
	if o.reason != "" {
		c.Status.LastErrors = []v1alpha1.LastError{{Reason: o.reason, Description: o.description}}
	}
}
