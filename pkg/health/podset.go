package health

import (
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/utils/ptr"

	"github.com/kube-vitals/vitals/internal/kinds"
)

// podSet is a StatefulSet or a DaemonSet: a workload that owns its pods
// directly, and tells of refused pods in Events only.
type podSet struct {
	workload
	// An updated pod has this label, if old pods are to be replaced at all.
	revisionLabel, revision string
}

func readStatefulSet(set *appsv1.StatefulSet) facts {
	desired, s := ptr.Deref(set.Spec.Replicas, 1), set.Status
	facts := &podSet{workload: workload{
		Replicas: Replicas{Desired: desired, Ready: s.ReadyReplicas, Updated: s.UpdatedReplicas},
		current:  s.Replicas, available: s.ReadyReplicas, toUpdate: desired, observed: s.ObservedGeneration,
	}}
	if set.Spec.MinReadySeconds > 0 {
		facts.available = s.AvailableReplicas
	}
	strategy := set.Spec.UpdateStrategy
	switch {
	case strategy.Type == appsv1.OnDeleteStatefulSetStrategyType:
		facts.toUpdate = 0
	case strategy.RollingUpdate != nil && ptr.Deref(strategy.RollingUpdate.Partition, 0) > 0:
		facts.toUpdate = max(desired-*strategy.RollingUpdate.Partition, 0)
	default:
		facts.revisionLabel, facts.revision = appsv1.ControllerRevisionHashLabelKey, s.UpdateRevision
	}
	return facts
}

func readDaemonSet(set *appsv1.DaemonSet) facts {
	s := set.Status
	facts := &podSet{workload: workload{
		Replicas: Replicas{Desired: s.DesiredNumberScheduled, Ready: max(s.NumberReady, s.NumberAvailable), Updated: s.UpdatedNumberScheduled},
		current:  s.CurrentNumberScheduled, available: s.NumberAvailable, observed: s.ObservedGeneration,
	}}
	if set.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType {
		facts.toUpdate = s.DesiredNumberScheduled
		facts.revisionLabel, facts.revision = "pod-template-generation", set.Annotations[appsv1.DeprecatedTemplateGeneration]
	}
	return facts
}

func (set *podSet) judge(e *evaluation, o *Object) Verdict {
	if set.lagging(o) {
		return set.notObserved()
	}
	var s survey
	// Old pods are blamed too: one that is broken blocks a StatefulSet's rollout until a person deletes it.
	e.surveyPods(&s, e.relatives.Owned(o, kinds.Pod), true, func(pod *Object) bool {
		return set.revision == "" || pod.Labels[set.revisionLabel] == set.revision
	})
	// The counts bound what labels cannot show, such as a partition that is not reached.
	s.good = min(s.good, set.Desired-set.toUpdate+set.Updated)

	refused := ""
	if set.current < set.Desired {
		refused = e.refusal(o, &s)
	}
	return set.finish(e, set.verdict(&s, refused), &s)
}
