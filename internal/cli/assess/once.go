package assess

import (
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Once judges what the targets find now, and says which of them matched nothing.
// The source must be safe for concurrent use.
func (j *Judge) Once(targets []target.Target) (nodes []report.Node, unmatched []string) {
	searches := searchesFor(targets)
	j.prefetch(searches)
	for i := range searches {
		s := &searches[i]
		j.find(s)
		if s.IsWorkloads() {
			j.findStrays(s)
		}
	}
	dropCovered(searches)

	for i := range searches {
		s := &searches[i]
		if s.empty() && s.Name != "" {
			nodes = append(nodes, j.missing(s))
		} else if s.empty() {
			unmatched = append(unmatched, j.missing(s).Message)
		}
		for _, o := range s.sorted() {
			nodes = append(nodes, j.Object(o))
		}
		nodes = append(nodes, s.gaps...)
	}
	return withoutRepeats(nodes), unmatched
}

// FindWorkloads returns, sorted, what a Stack's selector would find, and a node for each thing that it could not read.
func (j *Judge) FindWorkloads(t target.Target) ([]*health.Object, []report.Node) {
	searches := []search{{Target: &t}}
	j.prefetch(searches)
	j.find(&searches[0])
	return searches[0].sorted(), searches[0].gaps
}

// maxParallelLists keeps a category of hundreds of kinds from flooding the API server.
const maxParallelLists = 16

// prefetch has the source make its lists side by side. It keeps them, and their errors, for when they are needed.
func (j *Judge) prefetch(searches []search) {
	var lists sync.WaitGroup
	defer lists.Wait()
	slots := make(chan struct{}, maxParallelLists)
	for i := range searches {
		s := &searches[i]
		own := s.kinds()
		if s.IsWorkloads() {
			own = append(slices.Clone(own), kinds.CronJob)
		}
		for n, kind := range slices.Concat(own, s.relatives()) {
			q := s.query()
			if n >= len(own) {
				q = observe.Query{Namespace: s.Namespace, Name: s.Name}
			}
			slots <- struct{}{}
			lists.Go(func() {
				_, _ = j.read(kind, q)
				<-slots
			})
		}
	}
}

// findStrays adds what a Stack's selector leaves out but a person wants to see:
// CronJobs, and the running pods that no workload in sight answers for.
func (j *Judge) findStrays(s *search) {
	s.objects = append(s.objects, slices.DeleteFunc(j.findKind(s, kinds.CronJob), isHook)...)

	unread := map[[3]string]bool{}
	for _, gap := range s.gaps {
		unread[[3]string{gap.Namespace, gap.Kind, gap.Name}] = true
	}
	pods, _ := j.read(kinds.Pod, s.query()) // The search has its gap already.
	for _, pod := range pods {
		answered := slices.ContainsFunc(pod.OwnerReferences, func(ref metav1.OwnerReference) bool {
			return ref.Kind != "Node" && !unread[[3]string{pod.Namespace, ref.Kind, ref.Name}]
		})
		if answered || isHook(pod) {
			continue
		}
		if v := health.Evaluate(pod, nil, health.Options{Now: j.Now}); !v.Final && v.Reason != v1alpha1.ReasonCompleted {
			s.objects = append(s.objects, pod)
		}
	}
}

func isHook(o *health.Object) bool { return o.Annotations["helm.sh/hook"] != "" }
