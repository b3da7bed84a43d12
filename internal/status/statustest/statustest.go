// Package statustest holds what must be true of every status that the controller writes.
package statustest

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// KStatus returns what Flux and Helm make of a Stack.
func KStatus(stack *v1alpha1.Stack) (kstatus.Status, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(stack)
	if err != nil {
		return "", err
	}
	u := &unstructured.Unstructured{Object: content}
	u.SetGroupVersionKind(kinds.Stack)
	result, err := kstatus.Compute(u)
	if err != nil {
		return "", err
	}
	return result.Status, nil
}

// Validate returns the invariants that a Stack's status breaks.
func Validate(stack *v1alpha1.Stack) error {
	s := &stack.Status
	errs := []error{validation.ValidateConditions(s.Conditions, field.NewPath("conditions")).ToAggregate()}
	require := func(holds bool, format string, args ...any) {
		if !holds {
			errs = append(errs, fmt.Errorf(format, args...))
		}
	}
	for _, c := range s.Conditions {
		require(c.ObservedGeneration == s.ObservedGeneration, "%s is of generation %d, not %d", c.Type, c.ObservedGeneration, s.ObservedGeneration)
	}
	for _, always := range []string{v1alpha1.ConditionReady, v1alpha1.ConditionResourceFound, v1alpha1.ConditionProvisioningStarted} {
		require(meta.FindStatusCondition(s.Conditions, always) != nil, "%s is missing", always)
	}
	for condition, health := range map[string]v1alpha1.Health{
		v1alpha1.ConditionReady: v1alpha1.Healthy, v1alpha1.ConditionStalled: v1alpha1.Unhealthy, v1alpha1.ConditionReconciling: v1alpha1.Progressing,
	} {
		require(meta.IsStatusConditionTrue(s.Conditions, condition) == (s.Health == health), "%s disagrees with the health %s", condition, s.Health)
	}
	for _, onlyTrue := range []string{v1alpha1.ConditionStalled, v1alpha1.ConditionReconciling, v1alpha1.ConditionFailed} {
		c := meta.FindStatusCondition(s.Conditions, onlyTrue)
		require(c == nil || c.Status == metav1.ConditionTrue, "%s is present but not True", onlyTrue)
	}
	if ready := meta.FindStatusCondition(s.Conditions, v1alpha1.ConditionReady); ready != nil {
		require(strings.HasPrefix(ready.Message, s.Ready+" components ready"), "Ready's message is %q", ready.Message)
	}
	require((s.Cause == nil) == (s.Health == v1alpha1.Healthy), "the cause %v disagrees with the health %s", s.Cause, s.Health)
	require(len(s.LastErrors) == 0 || s.Health == v1alpha1.Unhealthy, "there are lastErrors, yet the health is %s", s.Health)

	if stack.DeletionTimestamp == nil {
		want := kstatus.InProgressStatus
		switch {
		case s.ObservedGeneration != stack.Generation:
		case s.Health == v1alpha1.Healthy:
			want = kstatus.CurrentStatus
		case s.Health == v1alpha1.Unhealthy:
			want = kstatus.FailedStatus
		}
		got, err := KStatus(stack)
		require(got == want, "kstatus reads %s as %s, not %s (%v)", s.Health, got, want, err)
	}
	return errors.Join(errs...)
}
