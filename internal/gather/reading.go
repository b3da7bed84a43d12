package gather

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

const maxMessage = 512

// reading is the gathering of one check.
type reading struct {
	*Gatherer
	namespace string
	// owner is nil where the caller's own rights are all that counts.
	owner  *owner
	check  *v1alpha1.Check
	result Result
	// selected holds the whole objects that the check's selector matches, once an expression has needed them.
	selected map[schema.GroupVersionKind]map[string]*health.Object
}

// owner is the Stack on whose behalf a check is read.
type owner struct {
	name string
	// account is empty if the Stack names none, or one that does not exist.
	account string
}

func (g *Gatherer) reading(namespace string, owner *owner, check *v1alpha1.Check) *reading {
	return &reading{Gatherer: g, namespace: namespace, owner: owner, check: check}
}

func (r *reading) done() Result {
	byRef := func(a, b Member) int { return cmp.Compare(a.Ref, b.Ref) }
	slices.SortStableFunc(r.result.Members, byRef)
	slices.SortStableFunc(r.result.Gaps, byRef)
	return r.result
}

func (r *reading) ref(kind, namespace, name string) string {
	if namespace == "" || namespace == r.namespace {
		return kind + "/" + name
	}
	return kind + "/" + namespace + "/" + name
}

// add judges an object and makes it a member.
func (r *reading) add(o *health.Object) {
	v := r.judge(o)
	r.result.Workloads = r.result.Workloads || v.Replicas != nil
	r.result.RecheckAt = Sooner(r.result.RecheckAt, v.ChangesAt)
	r.result.Members = append(r.result.Members, Member{Ref: r.ref(o.Kind, o.Namespace, o.Name), Kind: o.Kind, Object: o, Verdict: v})
}

// gap notes that something could not be read, and why.
func (r *reading) gap(ref string, err error) {
	v := health.Verdict{Health: v1alpha1.Unknown, Reason: v1alpha1.ReasonUnavailable, Message: err.Error()}
	var pending *observe.PendingError
	var denied *deniedError
	switch {
	case errors.As(err, &denied):
		v.Reason = v1alpha1.ReasonForbidden
	case apierrors.IsForbidden(err):
		v.Reason, v.Message = v1alpha1.ReasonForbidden, text.Join("; ", text.Line(v.Message, maxMessage-len(r.Remedy)-2), r.Remedy)
	case errors.As(err, &pending):
		if r.result.Pending == nil || pending.Since.Before(r.result.Pending.Since) {
			r.result.Pending = pending
		}
		if pending.Err == nil {
			v.Reason = v1alpha1.ReasonNotSynced
		} else {
			v.Message = fmt.Sprintf("cannot read %s: %s", pending.What, Steady(pending.Err))
		}
	}
	r.gapVerdict(ref, v)
}

func (r *reading) gapVerdict(ref string, v health.Verdict) {
	v.Message = text.Line(v.Message, maxMessage)
	if !slices.ContainsFunc(r.result.Gaps, func(m Member) bool { return m.Ref == ref }) {
		r.result.Gaps = append(r.result.Gaps, Member{Ref: ref, Verdict: v})
	}
}

// Steady describes a failed request in words that stay the same from one try
// to the next. A transport's error does not: it holds ports and parameters.
func Steady(err error) string {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Message
	}
	return "the API server does not answer"
}
