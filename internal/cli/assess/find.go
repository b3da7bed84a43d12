package assess

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// search is the looking for one target.
type search struct {
	*target.Target
	// narrow asks the API server for just the name. That takes fewer rights, but a request for each.
	narrow bool

	objects []*health.Object
	// found stays true if the objects are left to another search.
	found bool
	// gaps stand for what could not be read.
	gaps []report.Node
	// unserved is a kind or type that the cluster does not have.
	unserved string
}

func searchesFor(targets []target.Target) []search {
	uses := map[schema.GroupKind]int{}
	for i := range targets {
		for _, kind := range targets[i].Kinds {
			uses[kind.GroupKind()]++
		}
	}
	searches := make([]search, len(targets))
	for i := range targets {
		t := &targets[i]
		searches[i] = search{Target: t, narrow: t.Name != "" && len(t.Kinds) == 1 && uses[t.Kinds[0].GroupKind()] == 1}
		if len(t.Unresolved) > 0 {
			searches[i].unserved = t.Unresolved[0]
		}
	}
	return searches
}

// workloadSources are the kinds in which workloads are found: their own, and pods for any other.
var workloadSources = append(slices.Clone(kinds.Workloads), kinds.Pod)

func (s *search) kinds() []schema.GroupVersionKind {
	if s.IsWorkloads() {
		return workloadSources
	}
	return s.Kinds
}

// relatives returns the kinds that the verdicts are sure to need.
func (s *search) relatives() []schema.GroupVersionKind {
	var relatives []schema.GroupVersionKind
	if slices.Contains(s.kinds(), kinds.Deployment) {
		relatives = append(relatives, kinds.ReplicaSet)
	}
	if slices.ContainsFunc(s.kinds(), func(kind schema.GroupVersionKind) bool { return slices.Contains(kinds.Workloads, kind) }) {
		relatives = append(relatives, kinds.Pod)
	}
	return relatives
}

func (s *search) query() observe.Query {
	if s.Name != "" {
		return observe.Query{Namespace: s.Namespace, Name: s.Name, Narrow: s.narrow}
	}
	return observe.Query{Namespace: s.Namespace, Selector: s.Selector}
}

func (j *Judge) read(kind schema.GroupVersionKind, q observe.Query) ([]*health.Object, error) {
	var err error
	if q.Resource, err = j.Source.Resolve(kind); err != nil {
		return nil, err
	}
	if !q.Resource.Namespaced {
		q.Namespace = ""
	}
	return j.Read(q)
}

// find fills in a search.
func (j *Judge) find(s *search) {
	for _, kind := range s.kinds() {
		s.objects = append(s.objects, j.findKind(s, kind)...)
	}
	if s.IsWorkloads() {
		j.climbToWorkloads(s)
	}
}

func (j *Judge) findKind(s *search, kind schema.GroupVersionKind) []*health.Object {
	objects, err := j.read(kind, s.query())
	if errors.Is(err, observe.ErrNoSuchKind) {
		s.unserved = kind.GroupKind().String()
	} else if err != nil {
		n := j.placeholder(s, kind)
		setVerdict(&n, gapVerdict(err))
		s.gaps = append(s.gaps, n)
	}
	return objects
}

// climbToWorkloads replaces what was read by what a Stack's selector finds in the same namespaces.
func (j *Judge) climbToWorkloads(s *search) {
	namespaces := map[string]bool{}
	for _, o := range s.objects {
		namespaces[o.Namespace] = true
	}
	s.objects = nil
	for _, namespace := range slices.Sorted(maps.Keys(namespaces)) {
		workloads, found := j.Workloads(namespace, s.Selector)
		s.objects = append(s.objects, workloads...)
		for _, gap := range found.Gaps {
			// A whole kind that cannot be read has its gap already.
			if strings.Contains(gap.Ref, "/") {
				s.gaps = append(s.gaps, memberNode(gap, namespace))
			}
		}
	}
}

func (s *search) sorted() []*health.Object {
	slices.SortFunc(s.objects, func(a, b *health.Object) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	return s.objects
}

// placeholder is a node for what was looked for, as yet with no verdict.
func (j *Judge) placeholder(s *search, kind schema.GroupVersionKind) report.Node {
	n := report.Node{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: s.Namespace, Name: s.Name}
	if resource, err := j.Source.Resolve(kind); err == nil && !resource.Namespaced {
		n.Namespace = ""
	}
	return n
}

// missing is the node of a search that found nothing, or whose type is not served.
func (j *Judge) missing(s *search) report.Node {
	n := report.Node{Kind: "Workloads", Namespace: s.Namespace, Name: s.Name}
	switch {
	case len(s.Unresolved) > 0:
		n.Kind = s.Unresolved[0]
	case len(s.Kinds) == 1:
		n = j.placeholder(s, s.Kinds[0])
	case len(s.Kinds) > 1:
		n.Kind = "Objects"
	}
	n.Health, n.Reason, n.Message = v1alpha1.Progressing, v1alpha1.ReasonNotFound, s.Missing()
	if s.unserved != "" {
		n.Message = "the cluster does not serve " + s.unserved
	} else if s.Name != "" {
		n.Message = "it does not exist"
	}
	return n
}

func gapVerdict(err error) health.Verdict {
	v := health.Verdict{Health: v1alpha1.Unknown, Reason: v1alpha1.ReasonUnavailable, Message: err.Error()}
	switch pending, isPending := errors.AsType[*observe.PendingError](err); {
	case apierrors.IsForbidden(err):
		v.Reason = v1alpha1.ReasonForbidden
	case isPending && pending.Err == nil:
		v.Reason = v1alpha1.ReasonNotSynced
	case isPending:
		v.Message = "cannot read " + pending.What + ": " + gather.Steady(pending.Err)
	}
	return v
}

// dropCovered drops what was found before, and the pods, ReplicaSets and Jobs that a workload among the
// objects answers for, such as evicted leftovers. What is asked for by name always has a verdict of its own.
func dropCovered(searches []search) {
	type identity struct{ apiVersion, kind, namespace, name string }
	taken, owners := map[identity]bool{}, map[identity]bool{}
	for i := range searches {
		for _, o := range searches[i].objects {
			if o.APIVersion == "apps/v1" || o.APIVersion == "batch/v1" {
				owners[identity{o.APIVersion, o.Kind, o.Namespace, o.Name}] = true
			}
		}
	}
	covered := func(o *health.Object) bool {
		for _, ref := range o.OwnerReferences {
			if owners[identity{ref.APIVersion, ref.Kind, o.Namespace, ref.Name}] {
				kind := o.GroupVersionKind()
				return kind == kinds.Pod || kind == kinds.ReplicaSet || kind == kinds.Job && ref.Kind == kinds.CronJob.Kind
			}
		}
		return false
	}
	for i := range searches {
		s := &searches[i]
		s.found = len(s.objects) > 0
		s.objects = slices.DeleteFunc(s.objects, func(o *health.Object) bool {
			id := identity{o.APIVersion, o.Kind, o.Namespace, o.Name}
			drop := taken[id] || s.Name == "" && covered(o)
			taken[id] = taken[id] || !drop
			return drop
		})
	}
}

// empty reports a search that read all it should and found nothing.
func (s *search) empty() bool { return !s.found && len(s.gaps) == 0 }
