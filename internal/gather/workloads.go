package gather

import (
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/health"
)

// maxOwners bounds the climb from a pod, since owners can form a cycle.
const maxOwners = 8

type identity struct {
	kind schema.GroupKind
	name string
}

// Workloads returns what a selector without kinds finds in a namespace, without judging it. The result has no members.
func (g *Gatherer) Workloads(namespace string, selector labels.Selector) ([]*health.Object, Result) {
	r := g.reading(namespace, nil, nil)
	return r.findWorkloads(selector), r.done()
}

func (r *reading) workloads(selector labels.Selector) {
	r.prepare(kinds.Deployment, r.namespace)
	for _, o := range r.findWorkloads(selector) {
		r.add(o)
	}
}

// findWorkloads returns the matching workloads, and the top owners of the matching pods.
func (r *reading) findWorkloads(selector labels.Selector) []*health.Object {
	read := func(kind schema.GroupVersionKind) []*health.Object {
		objects, err := r.readKind(kind, observe.Query{Namespace: r.namespace, Selector: selector})
		if err != nil && !errors.Is(err, observe.ErrNotGiven) {
			r.gap(kind.Kind, err)
		}
		return objects
	}
	var found []*health.Object
	taken := map[identity]bool{}
	take := func(o *health.Object) {
		if id := (identity{o.GroupVersionKind().GroupKind(), o.Name}); !taken[id] && !leftOut(o) {
			taken[id] = true
			found = append(found, o)
		}
	}

	for _, kind := range kinds.Workloads {
		for _, o := range read(kind) {
			take(o)
		}
	}
	climbed := map[identity]bool{}
	for _, pod := range read(kinds.Pod) {
		ref := ownerOf(pod, true)
		if ref == nil || isHook(pod) {
			continue
		}
		if id := (identity{ownerKind(ref).GroupKind(), ref.Name}); !climbed[id] {
			climbed[id] = true
			if top := r.topOwner(pod); top != nil {
				take(top)
			}
		}
	}
	return found
}

// topOwner climbs as far as the namespace goes. It returns nil for a pod that is
// only left over from an owner that has gone, or that belongs to what is left out.
func (r *reading) topOwner(pod *health.Object) *health.Object {
	var top *health.Object
	for ref, steps := ownerOf(pod, true), 0; ref != nil && steps < maxOwners; ref, steps = ownerOf(top, false), steps+1 {
		resource, err := r.Source.Resolve(ownerKind(ref))
		if err == nil && !resource.Namespaced {
			break
		}
		var owners []*health.Object
		if err == nil {
			owners, err = r.Read(observe.Query{Resource: resource, Namespace: r.namespace, Name: ref.Name})
		}
		switch {
		case errors.Is(err, observe.ErrNotGiven):
			return top
		case err != nil && !errors.Is(err, observe.ErrNoSuchKind):
			// What is below it can still name a cause.
			r.gap(ref.Kind+"/"+ref.Name, err)
			return top
		case len(owners) == 0 || ref.UID != "" && owners[0].UID != "" && owners[0].UID != ref.UID || leftOut(owners[0]):
			return nil
		}
		top = owners[0]
	}
	return top
}

// ownerOf returns an object's controller. Some operators do not mark themselves as their pods' controller.
func ownerOf(o *health.Object, orAny bool) *metav1.OwnerReference {
	if ref := metav1.GetControllerOfNoCopy(o); ref != nil || !orAny || len(o.OwnerReferences) == 0 {
		return ref
	}
	return &o.OwnerReferences[0]
}

func ownerKind(ref *metav1.OwnerReference) schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
}

func isHook(o *health.Object) bool { return o.Annotations["helm.sh/hook"] != "" }

// leftOut reports what comes and goes beside an application without being part of its readiness.
func leftOut(o *health.Object) bool {
	return isHook(o) || slices.ContainsFunc(o.OwnerReferences, func(ref metav1.OwnerReference) bool {
		return kinds.Same(ownerKind(&ref), kinds.CronJob)
	})
}
