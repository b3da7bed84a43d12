package main

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// evaluate fills in a status of the same shape as Vitals', so that a write costs the API server about as much.
func (c *controller) evaluate(stack *v1alpha1.Stack) error {
	status := &stack.Status
	status.ObservedGeneration, status.Health, status.Components, status.Cause = stack.Generation, v1alpha1.Healthy, nil, nil
	ready := 0
	for i := range stack.Spec.Components {
		entry, err := c.judgeCheck(stack.Namespace, &stack.Spec.Components[i])
		if err != nil {
			return err
		}
		status.Components = append(status.Components, entry)
		if entry.Health == v1alpha1.Healthy {
			ready++
		} else if entry.Health.WorseThan(status.Health) {
			status.Health, status.Cause = entry.Health, &v1alpha1.Cause{Reason: entry.Reason, Message: entry.Message}
		}
	}
	status.Ready = fmt.Sprintf("%d/%d", ready, len(status.Components))
	if status.LastOperation == nil {
		status.LastOperation = &v1alpha1.LastOperation{
			Type: v1alpha1.OperationCreate, State: v1alpha1.OperationSucceeded, Description: "observing", LastUpdateTime: metav1.Now(),
		}
	}

	set := func(conditionType string, holds metav1.ConditionStatus, reason, message string) {
		meta.SetStatusCondition(&status.Conditions, metav1.Condition{
			Type: conditionType, Status: holds, Reason: reason, Message: message, ObservedGeneration: stack.Generation,
		})
	}
	if summary := status.Ready + " components ready"; status.Cause == nil {
		set(v1alpha1.ConditionReady, metav1.ConditionTrue, v1alpha1.ReasonReady, summary)
		set(v1alpha1.ConditionReplicasReady, metav1.ConditionTrue, v1alpha1.ReasonAllReplicasReady, "all replicas are ready")
	} else {
		set(v1alpha1.ConditionReady, metav1.ConditionFalse, v1alpha1.ReasonComponentsNotReady, summary+". "+status.Cause.Message)
		set(v1alpha1.ConditionReplicasReady, metav1.ConditionFalse, v1alpha1.ReasonReplicasNotReady, "replicas not ready")
	}
	set(v1alpha1.ConditionResourceFound, metav1.ConditionTrue, v1alpha1.ReasonResourceFound, "the controller has taken the Stack up")
	set(v1alpha1.ConditionProvisioningStarted, metav1.ConditionTrue, v1alpha1.ReasonPreCheckSucceed, "the spec is usable")
	return nil
}
