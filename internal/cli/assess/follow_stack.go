package assess

import (
	"fmt"
	"slices"
	"time"

	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/status"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// stackMemory is a wait's own memory of a Stack, in place of the controller's.
type stackMemory struct {
	components, prerequisites []v1alpha1.CheckStatus
	// erringSince is when the operation began to fail in a way that is retried.
	erringSince time.Time
}

// standsInForStack reports a Stack's manifest for which the cluster has, or shows, no object.
func (s *search) standsInForStack() bool {
	return s.Manifest != nil && kinds.Same(s.Kinds[0], kinds.Stack) && !s.found &&
		!slices.ContainsFunc(s.gaps, func(gap report.Node) bool { return gap.Reason != v1alpha1.ReasonForbidden })
}

func (f *Follower) manifestStack(j *Judge, s *search) report.Node {
	why := "the cluster has no"
	if len(s.gaps) > 0 {
		why = "you may not read"
	}
	j.Warn(fmt.Sprintf("%s Stack/%s, so it is evaluated from its manifest", why, s.Name))
	manifest := s.Manifest.DeepCopy()
	manifest.SetNamespace(s.Namespace)
	delete(manifest.Object, "status")
	return f.stack(j, health.SummarizeWhole(kinds.Stack, manifest))
}

// stack reads a Stack's checks afresh. Of the stored status it believes only what the controller alone can know.
func (f *Follower) stack(j *Judge, o *health.Object) report.Node {
	stack, err := stackOf(o)
	if err != nil {
		return objectNode(o, unreadable(err))
	}
	eachCheck(stack, f.policy.apply)
	key := o.Namespace + "/" + o.Name
	memory := f.stacks[key]
	if memory == nil {
		memory = &stackMemory{components: recollect(stack.Status.Components), prerequisites: recollect(stack.Status.Prerequisites)}
		f.stacks[key] = memory
	}
	stack.Status.Components, stack.Status.Prerequisites = memory.components, memory.prerequisites

	seen := j.observe(stack)
	for found := range seen.Results() {
		f.excuseOldRuns(j, found)
	}
	computed := status.Compute(stack, &seen, j.Now).Status
	memory.components, memory.prerequisites = memoriesOf(computed.Components), memoriesOf(computed.Prerequisites)
	n := stackNode(stack, &seen, &computed)
	if computed.Health == v1alpha1.Healthy {
		j.warnOfRefusal(stack, &computed)
	}

	// A service account that is applied a moment after its Stack is no reason to give up.
	if computed.LastOperation.State != v1alpha1.OperationError {
		memory.erringSince = time.Time{}
	} else if memory.erringSince.IsZero() {
		memory.erringSince = j.Now
	}
	if !memory.erringSince.IsZero() && j.Now.Sub(memory.erringSince) < f.policy.Grace() {
		n.Health, n.Note = v1alpha1.Progressing, inGrace
	}
	return n
}

// memoriesOf leaves out the results, so that none stands in for a watch that is pending.
func memoriesOf(entries []v1alpha1.CheckStatus) []v1alpha1.CheckStatus {
	memories := make([]v1alpha1.CheckStatus, len(entries))
	for i, entry := range entries {
		memories[i] = v1alpha1.CheckStatus{Name: entry.Name, Memory: entry.Memory}
	}
	return memories
}

// recollect keeps what the controller has seen come and go, but not its clocks: they ran for the release before.
func recollect(entries []v1alpha1.CheckStatus) []v1alpha1.CheckStatus {
	memories := memoriesOf(entries)
	for i := range memories {
		memories[i].Memory.FailingSince, memories[i].Memory.WaitingSince = nil, nil
	}
	return memories
}
