package assess

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/tools/cache"

	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/status"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Policy is what a wait's flags ask. What is set overrides the checks of a Stack.
type Policy struct {
	GracePeriod    *metav1.Duration
	MaxUnavailable *intstr.IntOrString
	AllowSuspended bool
}

// Grace returns the grace period in force.
func (p Policy) Grace() time.Duration {
	if p.GracePeriod == nil {
		return status.DefaultGracePeriod
	}
	return p.GracePeriod.Duration
}

func (p Policy) apply(check *v1alpha1.Check) {
	if p.GracePeriod != nil {
		check.GracePeriod = p.GracePeriod
	}
	if p.MaxUnavailable != nil {
		check.MaxUnavailable = p.MaxUnavailable
	}
	check.AllowSuspended = check.AllowSuspended || p.AllowSuspended
}

// Follower judges the same targets again and again, keeping the clocks that the controller keeps in a Stack's status.
type Follower struct {
	policy Policy
	began  time.Time
	// check is what is asked of each object that is not a Stack.
	check v1alpha1.Check

	memories map[string]v1alpha1.CheckMemory
	stacks   map[string]*stackMemory
	// departed holds, for each target, the Jobs that finished and were deleted during the wait.
	departed map[int]map[cache.ObjectName]*health.Object
}

// NewFollower starts the clocks of a wait that may last for the timeout.
func NewFollower(policy Policy, began time.Time, timeout time.Duration) *Follower {
	f := &Follower{
		policy: policy, began: began,
		// Whoever asks for a long wait expects something slow.
		check:    v1alpha1.Check{Timeout: &metav1.Duration{Duration: max(timeout, health.DefaultTimeout)}},
		memories: map[string]v1alpha1.CheckMemory{},
		stacks:   map[string]*stackMemory{},
		departed: map[int]map[cache.ObjectName]*health.Object{},
	}
	policy.apply(&f.check)
	return f
}

// Round returns a node for each object, and for each target that has none. There is at least one.
func (f *Follower) Round(j *Judge, targets []target.Target) []report.Node {
	searches := searchesFor(targets)
	for i := range searches {
		s := &searches[i]
		j.prepare(s)
		j.find(s)
		f.addDeparted(j, i, s)
	}
	dropCovered(searches)

	var nodes, unreadData []report.Node
	for i := range searches {
		s := &searches[i]
		if s.standsInForStack() {
			nodes = append(nodes, f.manifestStack(j, s))
			continue
		}
		if s.empty() || s.unserved != "" {
			nodes = append(nodes, f.missing(j, s))
		}
		for _, o := range s.sorted() {
			nodes = append(nodes, f.object(j, o, s.Name != ""))
		}
		for _, gap := range s.gaps {
			if gap.Reason == v1alpha1.ReasonForbidden && hasNothingToWaitFor(&gap) {
				unreadData = append(unreadData, gap)
			} else {
				nodes = append(nodes, gap)
			}
		}
	}
	if len(nodes) == 0 {
		return unreadData // With nothing else, a pass would rest on nothing.
	}
	for _, n := range unreadData {
		j.Warn(fmt.Sprintf("not waiting for %s, which you may not read", n.Ref(n.Namespace)))
	}
	return nodes
}

func hasNothingToWaitFor(n *report.Node) bool {
	kind := schema.FromAPIVersionAndKind(n.APIVersion, n.Kind)
	return kinds.IsData(kind.GroupKind()) || kinds.Same(kind, kinds.StorageClass)
}

// prepare starts the watches that will explain a workload, and keeps them running while no verdict reads them.
func (j *Judge) prepare(s *search) {
	if relatives := s.relatives(); len(relatives) > 0 {
		for _, kind := range append(relatives, kinds.Event) {
			_, _ = j.read(kind, observe.Query{Namespace: s.Namespace, Prepare: true}) // Asking for nothing cannot fail.
		}
	}
}

// addDeparted lets a Job's outcome stand after its TTL has removed it, until another takes its name.
func (f *Follower) addDeparted(j *Judge, index int, s *search) {
	if !slices.Contains(s.kinds(), kinds.Job) {
		return
	}
	if f.departed[index] == nil {
		f.departed[index] = map[cache.ObjectName]*health.Object{}
	}
	departed, q := f.departed[index], s.query()
	q.Departed = true
	jobs, err := j.read(kinds.Job, q)
	if err != nil {
		return // The search has its gap already.
	}
	for _, job := range jobs {
		if !s.IsWorkloads() || !isHook(job) && !isCronRun(job) {
			departed[cache.MetaObjectToName(job)] = job
		}
	}
	for _, o := range s.objects {
		if o.GroupVersionKind() == kinds.Job {
			delete(departed, cache.MetaObjectToName(o))
		}
	}
	for _, job := range departed {
		s.objects = append(s.objects, job)
	}
}

func (f *Follower) object(j *Judge, o *health.Object, named bool) report.Node {
	if isStack(o) {
		return f.stack(j, o)
	}
	found := j.Gatherer.Object(o, &f.check)
	j.warnUnread(&found)
	if !named || o.Kind == kinds.CronJob.Kind {
		f.excuseOldRuns(j, &found)
	}
	n := resultNode(&found)
	if entry := f.runClocks(j, &n, &found); entry.Health != n.Health {
		n.Note = clockNote(n.Health, entry.Health, &f.check)
		n.Health = entry.Health
	}
	return n
}

func (f *Follower) missing(j *Judge, s *search) report.Node {
	n := j.missing(s)
	if s.Name == "" {
		return n
	}
	entry := f.runClocks(j, &n, &gather.Result{Missing: n.Message})
	n.Health, n.Reason = entry.Health, entry.Reason
	if entry.Memory.Seen {
		n.Message += " any more"
	} else if s.Manifest != nil && hasTTL(s.Manifest.Object) {
		n.Message += "; if its TTL removed it before the wait began, its outcome cannot be known"
	}
	return n
}

func hasTTL(manifest map[string]any) bool {
	spec, _ := manifest["spec"].(map[string]any)
	return spec["ttlSecondsAfterFinished"] != nil
}

func (f *Follower) runClocks(j *Judge, n *report.Node, found *gather.Result) v1alpha1.CheckStatus {
	key := n.Key()
	// With no health in the previous entry, it never stands in for a watch that is pending.
	entry, _ := status.Check(status.Input{Check: &f.check, Found: found, Previous: v1alpha1.CheckStatus{Memory: f.memories[key]}}, j.Now)
	f.memories[key] = entry.Memory
	return entry
}

func isCronRun(o *health.Object) bool {
	return slices.ContainsFunc(o.OwnerReferences, func(ref metav1.OwnerReference) bool { return ref.Kind == kinds.CronJob.Kind })
}

// excuseOldRuns keeps last night's failed run from failing the release that may mend it.
func (f *Follower) excuseOldRuns(j *Judge, found *gather.Result) {
	for i := range found.Members {
		m := &found.Members[i]
		v := &m.Verdict
		if m.Object == nil || v.Health != v1alpha1.Unhealthy || v.FailedAt.IsZero() || !v.FailedAt.Before(f.began) ||
			m.Kind != kinds.CronJob.Kind && !isCronRun(m.Object) {
			continue
		}
		if found.Pending == nil {
			j.Warn(fmt.Sprintf("%s failed before the wait began: %s: %s", m.Ref, v.Reason, v.Message))
		}
		excused := health.Verdict{Health: v1alpha1.Healthy, Reason: "FailedEarlier", Message: "a run failed before the wait began"}
		for _, run := range v.Children {
			if run.Object.Kind == kinds.Job.Kind && !run.Object.Finished() && run.Verdict.Health == v1alpha1.Unhealthy {
				excused = health.Verdict{
					Health: v1alpha1.Unhealthy, Reason: run.Verdict.Reason,
					Message: "the current run is failing: " + run.Verdict.Message, Children: []health.Child{run},
				}
			}
		}
		*v = excused
	}
}
