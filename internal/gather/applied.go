package gather

import (
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Applied is what has become of the objects in a Stack's inventory.
type Applied struct {
	Result
	// Outcomes are how Jobs finished, by UID.
	Outcomes map[types.UID]*v1alpha1.JobOutcome
	// Gone are the entries whose objects the cache does not have, for the installer to look into.
	Gone []v1alpha1.InventoryEntry
}

// applied judges the inventory, but for the objects that components judge.
func (r *reading) applied(stack *v1alpha1.Stack, components []Result) Applied {
	if len(stack.Status.Inventory) == 0 {
		return Applied{}
	}
	covered := sets.New[string]()
	for i, component := range components {
		if o := stack.Spec.Components[i].Object; o != nil {
			covered.Insert(r.ref(o.Kind, o.Namespace, o.Name))
		}
		for _, member := range component.Members {
			covered.Insert(member.Ref)
		}
	}
	applied := Applied{Outcomes: map[types.UID]*v1alpha1.JobOutcome{}}
	for _, entry := range stack.Status.Inventory {
		member := Member{Ref: r.ref(entry.Kind, entry.Namespace, entry.Name), Kind: entry.Kind}
		// A component may still be looking at the state before the apply, so it only stands in for what is settled.
		if settled := r.judgeEntry(&applied, entry, &member); member.Verdict.Health != "" && (!settled || !covered.Has(member.Ref)) {
			r.result.Workloads = r.result.Workloads || member.Verdict.Replicas != nil
			r.result.RecheckAt = Sooner(r.result.RecheckAt, member.Verdict.ChangesAt)
			r.result.Members = append(r.result.Members, member)
		}
	}
	applied.Result = r.done()
	return applied
}

// judgeEntry fills in the member, or notes a gap. It reports whether the cache has caught up with the apply.
func (r *reading) judgeEntry(applied *Applied, entry v1alpha1.InventoryEntry, member *Member) (settled bool) {
	waiting := func(reason, message string) bool {
		member.Verdict = health.Verdict{Health: v1alpha1.Progressing, Reason: reason, Message: message}
		return false
	}
	kind := schema.FromAPIVersionAndKind(entry.APIVersion, entry.Kind)
	if entry.UID == "" {
		return waiting(v1alpha1.ReasonNotApplied, "it has not been applied yet")
	}
	o, err := r.readEntry(kind, entry)
	if kinds.IsData(kind.GroupKind()) && (apierrors.IsForbidden(err) || errors.As(err, new(*deniedError))) {
		member.Verdict = health.Verdict{Health: v1alpha1.Healthy, Reason: "Applied"}
		return true
	}
	if err != nil {
		r.gap(member.Ref, err)
		return false
	}

	switch {
	case o != nil && o.UID == entry.UID && o.Generation < entry.Generation:
		return waiting("NotObserved", "its controller has not seen the latest spec yet")
	case o != nil && o.UID == entry.UID:
		member.Object, member.Verdict = o, r.judge(o)
		if o.Finished() {
			applied.Outcomes[o.UID] = &v1alpha1.JobOutcome{Health: member.Verdict.Health, Reason: member.Verdict.Reason, Message: member.Verdict.Message}
		}
		return true
	case entry.Outcome != nil && (o == nil || o.Labels[v1alpha1.LabelStack] != r.owner.name):
		member.Verdict = health.Verdict{Health: entry.Outcome.Health, Reason: entry.Outcome.Reason, Message: entry.Outcome.Message, Final: true}
		return true
	}
	applied.Gone = append(applied.Gone, entry)
	return waiting(v1alpha1.ReasonNotFound, "it does not exist")
}

// readEntry returns an entry's object, or the last state of a Job that has just gone, or nil.
func (r *reading) readEntry(kind schema.GroupVersionKind, entry v1alpha1.InventoryEntry) (*health.Object, error) {
	resource, err := r.Source.Resolve(kind)
	if errors.Is(err, observe.ErrNoSuchKind) {
		return nil, nil
	}
	q := observe.Query{Resource: resource, Namespace: entry.Namespace, Name: entry.Name}
	if err == nil {
		err = r.authorize(&q)
	}
	if err != nil {
		return nil, err
	}
	r.prepare(kind, q.Namespace)
	objects, err := r.Read(q)
	if len(objects) == 0 && err == nil && kinds.Same(kind, kinds.Job) {
		q.Departed = true
		objects, err = r.Read(q)
		objects = slices.DeleteFunc(objects, func(o *health.Object) bool { return o.UID != entry.UID })
	}
	if len(objects) == 0 {
		return nil, err
	}
	return objects[0], nil
}
