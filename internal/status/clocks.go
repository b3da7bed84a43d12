package status

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// DefaultGracePeriod is how long a failure that is not final shows as Progressing.
const DefaultGracePeriod = 30 * time.Second

// clocks is where a check's grace period and timeout stand.
type clocks struct {
	inGrace, timedOut bool
	// next is when one of them runs out, or zero.
	next time.Time
}

// health returns what a verdict counts as.
func (c clocks) health(v *health.Verdict) v1alpha1.Health {
	switch {
	case v.Health == v1alpha1.Unhealthy && !v.Final && !v.Overdue && c.inGrace && !c.timedOut:
		return v1alpha1.Progressing
	case v.Health == v1alpha1.Progressing && !v.Running && c.timedOut:
		return v1alpha1.Unhealthy
	}
	return v.Health
}

// runClocks starts, stops and reads the clocks in a check's memory.
func runClocks(memory *v1alpha1.CheckMemory, in Input, findings []gather.Member, now time.Time) clocks {
	var failing, waiting bool
	for _, m := range findings {
		v := &m.Verdict
		notDueYet := in.Gated && (v.Reason == v1alpha1.ReasonNotFound || v.Reason == v1alpha1.ReasonNotApplied)
		failing = failing || v.Health == v1alpha1.Unhealthy
		waiting = waiting || v.Health == v1alpha1.Progressing && !v.Running && !notDueYet
	}
	// What cannot be seen has not been seen to recover, so a gap stops no clock.
	blind := len(in.Found.Gaps) > 0
	stamp := metav1.NewMicroTime(now.Truncate(time.Microsecond))

	var c clocks
	switch {
	case failing && memory.FailingSince == nil:
		memory.FailingSince = &stamp
	case !failing && !blind:
		memory.FailingSince = nil
	}
	if failing {
		grace := DefaultGracePeriod
		if in.Check.GracePeriod != nil {
			grace = in.Check.GracePeriod.Duration
		}
		if end := memory.FailingSince.Add(grace); now.Before(end) {
			c.inGrace, c.next = true, end
		}
	}

	switch {
	case waiting:
		if advanced(memory, findings) || memory.WaitingSince == nil {
			memory.WaitingSince = &stamp
		}
	case !c.inGrace && !blind:
		// Within the grace period the clock runs on, or short failures in turn with waits would never count.
		memory.WaitingSince, memory.Generations, memory.PeakReady, memory.PeakUpdated = nil, "", 0, 0
	}
	if timeout := gather.Timeout(in.Check); timeout > 0 && memory.WaitingSince != nil {
		end := memory.WaitingSince.Add(timeout)
		if c.timedOut = !now.Before(end); !c.timedOut {
			c.next = gather.Sooner(c.next, end)
		}
	}
	return c
}

// advanced reports a new generation among the objects that fall short, or a new peak of ready or updated replicas.
func advanced(memory *v1alpha1.CheckMemory, findings []gather.Member) bool {
	var ready, updated int32
	hash := fnv.New32a()
	for _, m := range findings {
		if m.Object == nil || m.Verdict.Health == v1alpha1.Healthy || m.Verdict.Reason == v1alpha1.ReasonStillExists {
			continue
		}
		_, _ = fmt.Fprint(hash, m.Object.UID, m.Object.Generation)
		// Counts from before the object's controller saw this generation would set a peak that the rollout cannot pass.
		if r := m.Verdict.Replicas; r != nil && m.Verdict.Reason != "NotObserved" {
			ready, updated = ready+r.Ready, updated+r.Updated
		}
	}
	if generations := strconv.FormatUint(uint64(hash.Sum32()), 36); generations != memory.Generations {
		memory.Generations, memory.PeakReady, memory.PeakUpdated = generations, ready, updated
		return true
	}
	newPeak := ready > memory.PeakReady || updated > memory.PeakUpdated
	memory.PeakReady, memory.PeakUpdated = max(memory.PeakReady, ready), max(memory.PeakUpdated, updated)
	return newPeak
}
