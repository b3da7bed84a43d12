package assess

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/status"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// stackOnce evaluates a Stack as the controller would now, with the stored status as its memory.
func (j *Judge) stackOnce(o *health.Object) report.Node {
	stack, err := stackOf(o)
	if err != nil {
		return objectNode(o, unreadable(err))
	}
	if stack.Status.Health == "" {
		// With no clocks to go by, every look would find a failure at the start of its grace period.
		eachCheck(stack, func(check *v1alpha1.Check) { check.GracePeriod = &metav1.Duration{} })
	}
	seen := j.observe(stack)
	if _, files := j.Source.(*observe.Files); files {
		if !j.allowForFiles(stack, &seen) && stack.Status.Health != "" {
			return j.storedStack(o, stack)
		}
	}
	computed := status.Compute(stack, &seen, j.Now)
	j.warnOfRefusal(stack, &computed.Status)
	return stackNode(stack, &seen, &computed.Status)
}

func stackOf(o *health.Object) (*v1alpha1.Stack, error) {
	stack := &v1alpha1.Stack{}
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(o.Content(), stack)
	stack.TypeMeta, stack.Namespace = o.TypeMeta, o.Namespace
	// A manifest has no generation, and zero would pass for one that has been applied.
	if stack.Status.Health == "" {
		stack.Generation = max(stack.Generation, 1)
	}
	return stack, err
}

func unreadable(err error) health.Verdict {
	return health.Verdict{Health: v1alpha1.Unknown, Reason: "Unreadable", Message: "not a valid Stack: " + err.Error()}
}

func eachCheck(stack *v1alpha1.Stack, edit func(*v1alpha1.Check)) {
	for _, checks := range [][]v1alpha1.Check{stack.Spec.Components, stack.Spec.Prerequisites} {
		for i := range checks {
			edit(&checks[i])
		}
	}
}

func (j *Judge) observe(stack *v1alpha1.Stack) gather.Observations {
	seen := j.Stack(stack)
	// Only the controller knows some grounds for a refusal, such as its own flags.
	seen.Unsure = true
	for found := range seen.Results() {
		j.warnUnread(found)
	}
	return seen
}

// allowForFiles keeps what the input leaves out from passing for deleted: the stored
// entry stands, or else the check is Unknown. It reports whether any check found an object.
func (j *Judge) allowForFiles(stack *v1alpha1.Stack, seen *gather.Observations) (given bool) {
	for found := range seen.Results() {
		if slices.ContainsFunc(found.Members, func(m gather.Member) bool { return m.Object != nil }) {
			given = true
		} else if len(found.Gaps) == 0 && (found != &seen.Resources.Result || len(stack.Status.Inventory) > 0) {
			found.Members = nil
			found.Gaps = []gather.Member{{Verdict: health.Verdict{Health: v1alpha1.Unknown, Reason: "NotGiven", Message: "the input has none of its objects"}}}
			found.Pending = &observe.PendingError{Since: j.Now}
		}
	}
	return given
}

// storedStack shows a Stack that came without its objects as the controller left it.
func (j *Judge) storedStack(o *health.Object, stack *v1alpha1.Stack) report.Node {
	found := j.Gatherer.Object(o, &v1alpha1.Check{})
	if stack.Status.ObservedGeneration < stack.Generation || stack.DeletionTimestamp != nil {
		return resultNode(&found)
	}
	n := stackNode(stack, &gather.Observations{}, &stack.Status)
	n.Health = found.Members[0].Verdict.Health
	return n
}

// warnOfRefusal explains the one lasting way to differ from the controller: the user may read more than it.
func (j *Judge) warnOfRefusal(stack *v1alpha1.Stack, computed *v1alpha1.StackStatus) {
	stored := &stack.Status
	if stored.ObservedGeneration == stack.Generation && stored.Health != computed.Health && stored.Cause != nil && stored.Cause.Reason == v1alpha1.ReasonForbidden {
		j.Warn(fmt.Sprintf("the controller reports Stack/%s as %s, for lack of rights: %s", stack.Name, stored.Health, stored.Cause.Message))
	}
}

func stackNode(stack *v1alpha1.Stack, seen *gather.Observations, s *v1alpha1.StackStatus) report.Node {
	n := report.Node{
		APIVersion: stack.APIVersion, Kind: stack.Kind, Namespace: stack.Namespace, Name: stack.Name,
		Health: s.Health, Reason: v1alpha1.ReasonReady, Detail: new(""),
	}
	if len(s.Components) > 0 {
		n.Ready = report.Printable(s.Ready)
	}
	if ready := meta.FindStatusCondition(s.Conditions, v1alpha1.ConditionReady); ready != nil {
		n.Reason, n.Message = ready.Reason, ready.Message
	}
	if s.Cause != nil {
		n.Reason = s.Cause.Reason
	}
	if o := s.LastOperation; o != nil && o.State != v1alpha1.OperationSucceeded {
		n.Detail = &o.Description
	}

	add := func(kind string, entries []v1alpha1.CheckStatus, checks []v1alpha1.Check, results []gather.Result) {
		for i, entry := range entries {
			check, found := &v1alpha1.Check{}, &seen.Resources.Result
			if i < len(checks) {
				check = &checks[i]
			}
			if i < len(results) {
				found = &results[i]
			}
			n.Children = append(n.Children, checkNode(kind, stack.Namespace, check, entry, found))
		}
	}
	add(report.Prerequisite, s.Prerequisites, stack.Spec.Prerequisites, seen.Prerequisites)
	add(report.Component, s.Components, stack.Spec.Components, seen.Components)
	return n
}

func checkNode(kind, namespace string, check *v1alpha1.Check, entry v1alpha1.CheckStatus, found *gather.Result) report.Node {
	n := report.Node{
		Kind: kind, Namespace: namespace, Name: entry.Name, Optional: check.Optional,
		Health: entry.Health, Reason: entry.Reason, Message: entry.Message,
	}
	for _, m := range slices.Concat(found.Members, found.Gaps) {
		if m.Ref != "" {
			n.Children = append(n.Children, memberNode(m, namespace))
		}
	}
	if len(n.Children) == 0 || entry.Health == v1alpha1.Healthy {
		return n
	}
	// The objects tell their causes. What is left to say is why the check's health is not theirs.
	if worst := report.Worst(n.Children); worst != entry.Health {
		if n.Note = clockNote(worst, entry.Health, check); n.Note == "" {
			return n
		}
	}
	n.Detail = &check.Description
	return n
}

const inGrace = "within the grace period"

// clockNote says which clock has made a verdict count as something else, if one has.
func clockNote(own, counted v1alpha1.Health, check *v1alpha1.Check) string {
	switch {
	case own == v1alpha1.Unhealthy && counted == v1alpha1.Progressing:
		return inGrace
	case own == v1alpha1.Progressing && counted == v1alpha1.Unhealthy:
		return "no advance within " + gather.Timeout(check).String()
	}
	return ""
}
