package health

import (
	"math"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kube-vitals/vitals/internal/infer"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/rules"
	"github.com/kube-vitals/vitals/internal/text"
)

// custom judges a kind that is not Kubernetes' own.
func (e *evaluation) custom(o *Object) Verdict {
	v := e.customStatus(o)
	replicas := customReplicas(o.content)
	var s survey
	if fallsShort(v) {
		s = e.descend(o, v.Health == healthUnhealthy)
		own := v
		switch {
		case !s.failing() && replicas != nil && s.allLost(replicas.Ready):
			v = readinessLost(&s)
		case s.failing() || s.troubled() && v.Health != healthUnknown:
			v = s.worst.cause()
			if own.Health.WorseThan(v.Health) {
				v.Health = own.Health
			}
		}
		v.Final = own.Final
		if replicas != nil && !v.Final && !s.allLost(replicas.Ready) {
			v = e.tolerate(v, replicas, min(s.good, replicas.Ready, replicas.Updated))
		}
	}
	v.Replicas = replicas
	return s.explain(v)
}

// lagging leaves out the counts of an earlier spec, but still marks a workload as one.
func lagging(o *Object, lag infer.Finding) Verdict {
	v := fromFinding(lag)
	if replicas := customReplicas(o.content); replicas != nil {
		v.Replicas = &Replicas{Desired: replicas.Desired}
	}
	return v
}

func (e *evaluation) customStatus(o *Object) Verdict {
	kind := o.GroupVersionKind()
	if finding, ok := rules.Library().Judge(kind.GroupKind(), o.content); ok {
		return fromFinding(finding)
	}
	if finding, ok := infer.Infer(o.content); ok {
		return fromFinding(finding)
	}
	if infer.HasStatus(o.content) {
		return unknown("UnrecognisedStatus", "its status follows no known convention; write a HealthRule for "+kind.GroupKind().String())
	}
	switch has, known := e.relatives.HasStatus(kind); {
	case !known:
		return unknown("NoStatus", "it has no status, and without its CRD there is no telling whether it should; supply the CRD or write a HealthRule for "+kind.GroupKind().String())
	case has:
		return progressing("NoStatus", "no controller has written its status yet")
	}
	return exists.verdict
}

// byUserRule keeps the rule's health and reason; pods only add to its message.
func (e *evaluation) byUserRule(o *Object) (Verdict, bool) {
	if e.Rules == nil {
		return Verdict{}, false
	}
	finding, ok := e.Rules.set.Judge(o.GroupVersionKind().GroupKind(), o.content)
	if !ok {
		return Verdict{}, false
	}
	v := fromFinding(finding)
	v.Replicas = customReplicas(o.content)
	var s survey
	if fallsShort(v) {
		if s = e.descend(o, v.Health == healthUnhealthy); s.troubled() {
			v.Message = text.Join("; ", v.Message, s.worst.Reason+": "+s.worst.Message)
		}
	}
	return s.explain(v), true
}

func fallsShort(v Verdict) bool { return v.Health.WorseThan(healthSuspended) }

// descend looks for a cause in the pods that an object owns, directly or through Kubernetes' own workloads.
// Pods and Jobs that have failed may have been retried since, so they only explain an owner that has failed too.
func (e *evaluation) descend(o *Object, ownerFailed bool) survey {
	var s survey
	pods := e.relatives.Owned(o, kinds.Pod)
	e.surveyPods(&s, pods, true, nil)

	var inUse []*Object
	for _, set := range e.relatives.Owned(o, kinds.ReplicaSet) {
		if rs, ok := set.facts.(*replicaSet); ok && rs.Desired > 0 {
			inUse = append(inUse, set)
			if rs.refused != "" {
				s.add(e, set, unhealthy("FailedCreate", rs.refused))
			}
		}
	}
	e.surveyReplicaSets(&s, inUse, 0)

	for _, kind := range kinds.Workloads {
		for _, child := range e.relatives.Owned(o, kind) {
			if child.Finished() && !ownerFailed {
				continue
			}
			// By its facts, not by rules: those could descend again, and owners can form a cycle.
			v := child.facts.judge(e, child)
			s.add(e, child, v)
		}
	}
	if ownerFailed && !s.troubled() {
		for _, child := range pods {
			if p, ok := child.facts.(*pod); ok && p.ended() && len(p.faults) > 0 && p.hold.reason == "" {
				s.add(e, child, p.judge(e, child))
			}
		}
	}
	return s
}

// customReplicas reads the counts of a workload that follows a Deployment's conventions.
func customReplicas(content map[string]any) *Replicas {
	number := func(path ...string) (int32, bool) {
		n, found, _ := unstructured.NestedInt64(content, path...)
		return int32(min(max(n, 0), math.MaxInt32)), found
	}
	desired, found := number("spec", "replicas")
	if !found {
		return nil
	}
	ready, _ := number("status", "readyReplicas")
	updated, _ := number("status", "updatedReplicas")
	return &Replicas{Desired: desired, Ready: ready, Updated: updated}
}
