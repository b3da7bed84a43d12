package status

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Input is one check, what was found for it, and what was said about it last.
type Input struct {
	Check    *v1alpha1.Check
	Found    *gather.Result
	Previous v1alpha1.CheckStatus
	Revision string
	// Current means that Previous is about this very spec, and can stand in while a watch is pending.
	Current bool
	// Gated means that prerequisites hold the install back, so that what it would create is not late yet.
	Gated bool
}

// Check returns a check's entry, and when time alone would change it.
func Check(in Input, now time.Time) (entry v1alpha1.CheckStatus, recheckAt time.Time) {
	recheckAt = in.Found.RecheckAt
	if pending := in.Found.Pending; pending != nil {
		if limit := pending.Since.Add(observe.Patience); now.Before(limit) && in.Current && in.Previous.Health != "" {
			return in.Previous, gather.Sooner(recheckAt, limit)
		}
	}

	entry = v1alpha1.CheckStatus{Name: in.Check.Name, Memory: in.Previous.Memory}
	if target := targetOf(in.Check, in.Revision); entry.Memory.Target != target {
		entry.Memory = v1alpha1.CheckMemory{Target: target}
	}
	remember(&entry.Memory, in)

	findings := slices.Concat(in.Found.Members, in.Found.Gaps)
	if len(findings) == 0 {
		findings = append(findings, nothingFound(in, &entry.Memory))
	}
	clocks := runClocks(&entry.Memory, in, findings, now)
	describe(&entry, in, findings, clocks)
	return entry, gather.Sooner(recheckAt, clocks.next)
}

// targetOf hashes what a check looks at, so that editing its description or its limits does not make it forget.
func targetOf(check *v1alpha1.Check, revision string) string {
	hash := fnv.New32a()
	// Neither encoding plain data nor writing to a hash can fail.
	_ = json.NewEncoder(hash).Encode([]any{check.Object, check.Selector, check.Kinds, cmp.Or(check.Require, v1alpha1.RequireHealthy), check.Expression, revision})
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}

// remember notes what must be known when the objects are gone.
func remember(memory *v1alpha1.CheckMemory, in Input) {
	found := in.Found
	// A Job that outlasts the workloads beside it must not make their loss pass for a completion.
	hadWorkloads := memory.ReplicasReady != nil
	if len(found.Members) > 0 && in.Check.Require != v1alpha1.RequireAbsent {
		memory.Seen = true
		memory.Completed = !hadWorkloads && len(found.Gaps) == 0 && !slices.ContainsFunc(found.Members, func(m gather.Member) bool { return !completedJob(m) })
	} else if job := found.Departed; job != nil && !hadWorkloads && in.Check.Require != v1alpha1.RequireAbsent {
		// The Job may have finished and gone between two looks. One that went before this check began is another release's.
		if memory.Seen || memory.WaitingSince != nil && job.Object.DeletionTimestamp.After(memory.WaitingSince.Time) {
			memory.Seen = true
			memory.Completed = completedJob(*job) && (memory.Completed || in.Check.Expression == "")
		}
	}

	switch {
	case found.Workloads || hadWorkloads && !slices.ContainsFunc(found.Members, func(m gather.Member) bool { return m.Kind != kinds.Job.Kind }):
		ready := len(found.Members) > 0 && len(found.Gaps) == 0 && !slices.ContainsFunc(found.Members, func(m gather.Member) bool {
			return m.Verdict.Replicas != nil && m.Verdict.Health != v1alpha1.Healthy
		})
		memory.ReplicasReady = &ready
	case len(found.Gaps) == 0:
		memory.ReplicasReady = nil
	}
}

func completedJob(m gather.Member) bool {
	return m.Kind == kinds.Job.Kind && m.Verdict.Health == v1alpha1.Healthy && m.Verdict.Reason == v1alpha1.ReasonCompleted
}

func nothingFound(in Input, memory *v1alpha1.CheckMemory) gather.Member {
	v := health.Verdict{Health: v1alpha1.Progressing, Reason: v1alpha1.ReasonNotFound, Message: in.Found.Missing}
	switch {
	case in.Check.Require == v1alpha1.RequireAbsent:
		v.Health, v.Reason = v1alpha1.Healthy, "Absent"
	case in.Check.Name == v1alpha1.ResourcesComponent && in.Found.Missing == "":
		v = health.Verdict{Health: v1alpha1.Healthy, Reason: v1alpha1.ReasonReady, Message: "other components judge them all"}
	case memory.Completed:
		v = health.Verdict{Health: v1alpha1.Healthy, Reason: v1alpha1.ReasonCompleted, Message: "its Jobs completed, and have been deleted since"}
	case memory.Seen:
		if job, ok := failedJob(in); ok && memory.ReplicasReady == nil {
			message := deletedAfterFailing + strings.TrimPrefix(job.Message, deletedAfterFailing)
			return gather.Member{Ref: job.Object, Verdict: health.Verdict{Health: job.Health, Reason: job.Reason, Message: message, Final: true}}
		}
		v.Health, v.Message = v1alpha1.Unhealthy, v.Message+" any more"
	}
	return gather.Member{Verdict: v}
}

const deletedAfterFailing = "deleted after it failed: "

// failedJob returns the failure of a Job that has gone, so that its TTL neither hides the cause nor starts a grace period.
func failedJob(in Input) (v1alpha1.Problem, bool) {
	var p v1alpha1.Problem
	if in.Previous.Health == v1alpha1.Unhealthy && len(in.Previous.Problems) > 0 {
		p = in.Previous.Problems[0]
	}
	// The stored cause goes first, since it was found while the pods were there.
	if job := in.Found.Departed; p.Health != v1alpha1.Unhealthy && job != nil && in.Check.Require != v1alpha1.RequireExists {
		p = v1alpha1.Problem{Object: job.Ref, Health: job.Verdict.Health, Reason: job.Verdict.Reason, Message: job.Verdict.Message}
	}
	return p, p.Health == v1alpha1.Unhealthy && strings.HasPrefix(p.Object, kinds.Job.Kind+"/")
}
