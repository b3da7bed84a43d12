package health

import (
	"fmt"
	"strconv"

	"k8s.io/apimachinery/pkg/util/intstr"
)

// workload is what Deployments, ReplicaSets, StatefulSets and DaemonSets have in common.
type workload struct {
	Replicas
	// current counts the pods that exist, and available those that have been ready for minReadySeconds.
	current, available int32
	// toUpdate is fewer than Desired where a partition or OnDelete leaves old pods alone.
	toUpdate int32
	observed int64
	// refused is the message of a ReplicaFailure condition.
	refused string
}

func (w *workload) lagging(o *Object) bool {
	return w.observed < o.Generation || w.observed == 0 && w.current == 0 && w.Ready == 0
}

func (w *workload) complete() bool {
	return w.Updated >= w.toUpdate && w.Ready >= w.Desired && w.available >= w.Desired && w.current <= w.Desired
}

// verdict combines the workload's own counts with what its pods say.
func (w *workload) verdict(s *survey, refused string) Verdict {
	switch {
	case s.failing():
		return s.worst.cause()
	case s.allLost(w.Ready):
		return readinessLost(s)
	case w.complete() && w.Desired == 0:
		return healthy("ScaledToZero", "no replicas are wanted")
	case w.complete():
		return healthy("Ready", count(w.Ready, w.Desired, "ready"))
	case refused != "":
		return unhealthy("FailedCreate", refused)
	case s.troubled():
		return s.worst.cause()
	}
	v := progressing("Starting", count(min(w.Ready, w.available), w.Desired, "ready")+causeOf(s))
	switch {
	case w.Updated < w.toUpdate && w.current > w.Updated:
		v.Reason, v.Message = "RollingOut", count(w.Updated, w.toUpdate, "updated")+causeOf(s)
	case w.current > w.Desired && w.current > w.Updated:
		v.Reason, v.Message = "RollingOut", "old replicas are still running"+causeOf(s)
	case w.current > w.Desired:
		v.Reason, v.Message = "ScalingDown", "surplus replicas are still running"
	}
	v.starting = true
	return v
}

func readinessLost(s *survey) Verdict {
	return unhealthy(reasonReadinessLost, "all pods have lost their readiness"+causeOf(s))
}

func causeOf(s *survey) string {
	if s.worst.Message == "" {
		return ""
	}
	return "; " + s.worst.Message
}

func count(have, want int32, what string) string {
	return strconv.Itoa(int(have)) + "/" + strconv.Itoa(int(want)) + " replicas " + what
}

// finish applies MaxUnavailable and attaches the counts and the children.
func (w *workload) finish(e *evaluation, v Verdict, s *survey) Verdict {
	good := s.good
	if s.live == 0 {
		// With no pods in sight, assume the worst: that every old replica is among the ready ones.
		good = w.Ready - max(w.current-w.Updated-(w.Desired-w.toUpdate), 0)
	}
	if s.live == 0 || s.lost < s.live {
		v = e.tolerate(v, &w.Replicas, good)
	}
	v.Replicas = &w.Replicas
	return s.explain(v)
}

func (e *evaluation) tolerate(v Verdict, replicas *Replicas, good int32) Verdict {
	if v.Health != healthProgressing && v.Health != healthUnhealthy || replicas.Ready == 0 {
		return v
	}
	allowed, err := intstr.GetScaledValueFromIntOrPercent(&e.MaxUnavailable, int(replicas.Desired), false)
	if err != nil || allowed <= 0 || int(replicas.Desired-good) > allowed {
		return v
	}
	v = v.printable()
	degraded := healthy("Degraded", fmt.Sprintf("within maxUnavailable, despite %s: %s", v.Reason, v.Message))
	degraded.Tolerated = &v
	return degraded
}

func (w *workload) notObserved() Verdict {
	v := notObserved()
	v.Replicas = &w.Replicas
	return v
}
