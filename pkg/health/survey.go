package health

import (
	"cmp"
	"slices"
	"time"

	"github.com/kube-vitals/vitals/internal/kinds"
)

// survey is what an owner's pods, or other children, have to say.
type survey struct {
	// worst is the most telling verdict of a child that counts; empty if there is none.
	worst Verdict
	// live counts the pods that have neither ended nor are being deleted, and lost those that were ready and are not.
	live, lost int32
	// good counts the pods that are both updated and healthy.
	good int32
	// newest is when the latest pod was created.
	newest    time.Time
	changesAt time.Time
	children  []Child
}

// surveyPods adds pods to s. Those that are not blamed are being replaced, so their faults are not the owner's.
func (e *evaluation) surveyPods(s *survey, pods []*Object, blamed bool, updated func(*Object) bool) {
	for _, o := range pods {
		p, ok := o.facts.(*pod)
		if !ok {
			continue
		}
		s.newest = latest(s.newest, o.CreationTimestamp.Time)
		if p.ended() {
			continue // Evicted leftovers say nothing about the pods that replaced them.
		}
		v := e.judge(o)
		if o.DeletionTimestamp != nil {
			// A pod on its way out matters only if it never goes, and its replacement waits for it.
			v.starting = !v.Overdue
			if v.Overdue && !waitsForDeletion(o) {
				continue
			}
		} else {
			s.live++
			if v.Reason == reasonReadinessLost {
				s.lost++
			}
			if blamed && v.Health == healthHealthy && (updated == nil || updated(o)) {
				s.good++
			}
		}
		if blamed {
			s.add(e, o, v)
		}
	}
}

func waitsForDeletion(pod *Object) bool {
	return len(pod.OwnerReferences) == 0 || pod.OwnerReferences[0].Kind != kinds.ReplicaSet.Kind
}

func (s *survey) add(e *evaluation, o *Object, v Verdict) {
	if !v.ChangesAt.IsZero() && (s.changesAt.IsZero() || v.ChangesAt.Before(s.changesAt)) {
		s.changesAt = v.ChangesAt
	}
	// One overdue pod is enough to skip the grace period, whichever pod is quoted.
	overdue := s.worst.Overdue || v.Overdue
	if v.Health != healthHealthy && v.outranks(&s.worst) {
		s.worst = v
	}
	s.worst.Overdue = overdue
	if e.Explain {
		s.children = append(s.children, Child{Object: o, Verdict: v.printable()})
	}
}

func (s *survey) failing() bool { return s.worst.Health == healthUnhealthy }

// allLost reports that every pod was ready and is no longer. An owner that counts more ready ones has pods out of sight.
func (s *survey) allLost(ready int32) bool { return s.live > 0 && s.lost == s.live && s.live >= ready }

// troubled reports a child with a cause worth naming, as opposed to one that is merely starting.
func (s *survey) troubled() bool {
	return s.worst.Health != "" && fallsShort(s.worst) && !s.worst.starting
}

// explain attaches the children and their deadlines to the owner's verdict.
func (s *survey) explain(v Verdict) Verdict {
	v.changesAt(s.changesAt)
	slices.SortFunc(s.children, func(a, b Child) int {
		return cmp.Or(cmp.Compare(a.Object.Kind, b.Object.Kind), cmp.Compare(a.Object.Name, b.Object.Name))
	})
	v.Children = s.children
	return v
}

// refusal returns why the API server refuses an owner's pods. An Event can outlive
// its cause, so it counts only while no pod has been created since.
func (e *evaluation) refusal(o *Object, s *survey) string {
	if w := e.warning(o, s.newest, refusalWarnings); w != nil {
		return w.message
	}
	return ""
}
