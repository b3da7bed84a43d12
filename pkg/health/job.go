package health

import (
	"cmp"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

type job struct {
	complete, failed, suspended bool
	reason, message             string
	failedAt                    time.Time
	active                      int32
}

func readJob(j *batchv1.Job) facts {
	facts := &job{suspended: ptr.Deref(j.Spec.Suspend, false), active: j.Status.Active}
	for _, c := range j.Status.Conditions {
		if c.Status != corev1.ConditionTrue {
			continue
		}
		switch c.Type {
		case batchv1.JobComplete:
			facts.complete = true
		case batchv1.JobFailed, batchv1.JobFailureTarget:
			facts.failed, facts.failedAt = true, c.LastTransitionTime.Time
			facts.reason, facts.message = cmp.Or(c.Reason, "Failed"), scrub(c.Message)
		}
	}
	return facts
}

func (j *job) judge(e *evaluation, o *Object) Verdict {
	switch {
	case j.complete && !j.failed:
		return healthy(v1alpha1.ReasonCompleted, "")
	case j.suspended && !j.failed:
		return suspended("Suspended", "the Job is suspended")
	}

	var live, failed survey
	running := false
	for _, child := range e.relatives.Owned(o, kinds.Pod) {
		p, ok := child.facts.(*pod)
		if !ok {
			continue
		}
		live.newest = latest(live.newest, child.CreationTimestamp.Time)
		switch {
		case p.phase == corev1.PodFailed:
			failed.add(e, child, p.judge(e, child))
		case p.ended() || child.DeletionTimestamp != nil:
		case p.containers(e, child).Health == "" && (p.hold == nil || p.hold.running):
			// A Job's pod need not be ready to do its work.
			running = true
			live.add(e, child, healthy("Running", ""))
		default:
			live.add(e, child, e.judge(child))
		}
	}
	live.children = append(live.children, failed.children...)
	return live.explain(j.verdict(e, o, &live, &failed, running))
}

func (j *job) verdict(e *evaluation, o *Object, live, failed *survey, running bool) Verdict {
	lastFailure := text.Join(": ", failed.worst.Reason, failed.worst.Message)
	switch {
	case j.failed:
		v := unhealthy(j.reason, text.Join("; ", j.message, lastFailure))
		v.Final, v.FailedAt = true, j.failedAt
		return v
	case live.failing() || live.troubled():
		return live.worst.cause()
	case j.active == 0 && !running:
		if refused := e.refusal(o, live); refused != "" {
			return unhealthy("FailedCreate", refused)
		}
	}
	v := progressing("Running", "the Job has not finished")
	if lastFailure != "" {
		v.Reason, v.Message = "Retrying", "an attempt failed with "+lastFailure
	}
	v.starting = lastFailure == ""
	v.Running = running || j.active > 0 && live.worst.Health == ""
	return v
}

type cronJob struct {
	suspended bool
	// lastRunUnfinished means that the run scheduled last has not succeeded and is not active.
	lastRunUnfinished bool
	lastScheduled     time.Time
}

func readCronJob(c *batchv1.CronJob) facts {
	facts := &cronJob{suspended: ptr.Deref(c.Spec.Suspend, false)}
	if s := c.Status; s.LastScheduleTime != nil {
		facts.lastScheduled = s.LastScheduleTime.Time
		facts.lastRunUnfinished = len(s.Active) == 0 && (s.LastSuccessfulTime == nil || s.LastSuccessfulTime.Before(s.LastScheduleTime))
	}
	return facts
}

// judge goes by the last run that finished: the start of another is no evidence of recovery.
// Messages leave out the Jobs' names, which change with each run.
func (c *cronJob) judge(e *evaluation, o *Object) Verdict {
	if c.suspended {
		return suspended("Suspended", "the CronJob is suspended")
	}
	var active survey
	var last *Object
	for _, run := range e.relatives.Owned(o, kinds.Job) {
		if !run.Finished() {
			active.add(e, run, e.judge(run))
		} else if last == nil || cmp.Or(run.CreationTimestamp.Compare(last.CreationTimestamp.Time), cmp.Compare(run.Name, last.Name)) > 0 {
			last = run
		}
	}

	v := healthy("Scheduled", "no run has failed")
	if last != nil {
		outcome := e.judge(last)
		if e.Explain {
			active.children = append(active.children, Child{Object: last, Verdict: outcome})
		}
		if outcome.Health == healthUnhealthy {
			v = unhealthy(outcome.Reason, "the last run failed: "+outcome.Message)
			v.Final, v.FailedAt = true, outcome.FailedAt
			return active.explain(v)
		}
	}
	switch {
	case active.failing():
		v = active.worst.cause()
		v.Message = "the current run is failing: " + v.Message
	case c.lastRunUnfinished && active.worst.Health == "" && (last == nil || last.CreationTimestamp.Time.Before(c.lastScheduled)):
		// The Job is gone or out of sight, but the CronJob's own times tell. The
		// caches may lag each other here, so this failure gets its grace period.
		v = unhealthy("LastRunFailed", "the last scheduled run did not succeed")
		v.FailedAt = c.lastScheduled
	}
	return active.explain(v)
}
