package gather

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Check gathers one check for a caller whose own rights are all that counts.
func (g *Gatherer) Check(namespace string, check *v1alpha1.Check) Result {
	return g.reading(namespace, nil, check).gather()
}

func (r *reading) gather() Result {
	if refusal := validate(r.check); refusal != nil {
		r.gapVerdict("", health.Verdict{Health: v1alpha1.Unknown, Reason: refusal.Reason, Message: refusal.Message})
		return r.done()
	}
	if r.check.Object != nil {
		r.named(r.check.Object)
		return r.done()
	}

	selector, _ := selectorOf(r.check) // validate has seen to the error.
	matching := "matches " + selector.String()
	if selector.Empty() {
		matching = "exists in the namespace"
	}
	if len(r.check.Kinds) == 0 {
		r.workloads(selector)
		r.result.Missing = "no workload " + matching
	} else {
		r.ofKinds(selector)
		r.result.Missing = fmt.Sprintf("no %s %s", kindNames(r.check.Kinds), matching)
	}
	if len(r.check.Kinds) == 0 || len(r.check.Kinds) == 1 && kinds.Same(kindOf(r.check.Kinds[0]), kinds.Job) {
		r.findDeparted(observe.Query{Namespace: r.namespace, Selector: selector})
	}
	return r.done()
}

func kindOf(ref v1alpha1.KindReference) schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
}

func kindNames(refs []v1alpha1.KindReference) string {
	names := refs[0].Kind
	for _, ref := range refs[1:] {
		names += " or " + ref.Kind
	}
	return names
}

// selectorOf adds labels in order, so that an error about several names the same one each time.
func selectorOf(check *v1alpha1.Check) (labels.Selector, error) {
	if check.Selector == nil {
		return labels.Nothing(), nil
	}
	var expressions metav1.LabelSelector
	for _, e := range check.Selector.MatchExpressions {
		expressions.MatchExpressions = append(expressions.MatchExpressions, metav1.LabelSelectorRequirement(e))
	}
	selector, err := metav1.LabelSelectorAsSelector(&expressions)
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(check.Selector.MatchLabels)) {
		requirement, err := labels.NewRequirement(key, selection.Equals, []string{check.Selector.MatchLabels[key]})
		if err != nil {
			return nil, err
		}
		selector = selector.Add(*requirement)
	}
	return selector, nil
}

func (r *reading) named(object *v1alpha1.ObjectReference) {
	kind, namespace := kindOf(object.KindReference), cmp.Or(object.Namespace, r.namespace)
	r.result.Workloads = r.check.Require != v1alpha1.RequireAbsent && r.check.Require != v1alpha1.RequireExists &&
		slices.Contains([]schema.GroupVersionKind{kinds.Deployment, kinds.StatefulSet, kinds.DaemonSet}, kind)

	q := observe.Query{Namespace: namespace, Name: object.Name}
	var err error
	if q.Resource, err = r.Source.Resolve(kind); err == nil && !q.Resource.Namespaced {
		q.Namespace = ""
	}
	ref := r.ref(object.Kind, q.Namespace, object.Name)
	if errors.Is(err, observe.ErrNoSuchKind) {
		r.result.Missing = fmt.Sprintf("%s does not exist: the cluster does not serve %s", ref, kind.GroupKind())
		if namespace != r.namespace && r.owner != nil && r.owner.account == "" {
			r.gap(ref, needsAccount(kind.Kind, namespace))
		}
		return
	}
	if err != nil {
		r.gap(ref, err)
		return
	}
	if err := r.authorize(&q); err != nil {
		if !r.shared(ref, q, err) {
			r.gap(ref, err)
		}
		return
	}

	r.result.Missing = ref + " does not exist"
	r.prepare(kind, q.Namespace)
	r.addAll(ref, q)
	if kinds.Same(kind, kinds.Job) {
		r.findDeparted(q)
	}
}

func (r *reading) ofKinds(selector labels.Selector) {
	var seen []schema.GroupKind
	for _, ref := range r.check.Kinds {
		kind := kindOf(ref)
		if slices.Contains(seen, kind.GroupKind()) {
			continue
		}
		seen = append(seen, kind.GroupKind())

		resource, err := r.Source.Resolve(kind)
		q := observe.Query{Resource: resource, Selector: selector}
		if resource.Namespaced {
			q.Namespace = r.namespace
		}
		if err == nil {
			err = r.authorize(&q)
		}
		switch {
		case errors.Is(err, observe.ErrNoSuchKind):
		case err != nil:
			r.gap(kind.Kind, err)
		default:
			r.prepare(kind, q.Namespace)
			r.addAll(kind.Kind, q)
		}
	}
}

func (r *reading) addAll(ref string, q observe.Query) {
	objects, err := r.Read(q)
	if err != nil && !errors.Is(err, observe.ErrNotGiven) {
		r.gap(ref, err)
	}
	for _, o := range objects {
		if !r.isOwner(o) {
			r.add(o)
		}
	}
}

func (r *reading) isOwner(o *health.Object) bool {
	return r.owner != nil && o.Name == r.owner.name && o.Namespace == r.namespace && o.GroupVersionKind() == kinds.Stack
}

func (r *reading) findDeparted(q observe.Query) {
	if len(r.result.Members) > 0 {
		return
	}
	q.Departed = true
	// Reading the Jobs that exist has reported any error.
	jobs, _ := r.readKind(kinds.Job, q)
	if r.check.Object == nil && len(r.check.Kinds) == 0 {
		jobs = slices.DeleteFunc(jobs, leftOut)
	}
	if len(jobs) > 0 {
		last := slices.MaxFunc(jobs, func(a, b *health.Object) int { return a.DeletionTimestamp.Compare(b.DeletionTimestamp.Time) })
		r.result.Departed = &Member{Ref: r.ref(last.Kind, last.Namespace, last.Name), Kind: last.Kind, Object: last, Verdict: r.evaluate(last)}
	}
}
