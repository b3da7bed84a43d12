// Package access asks the API server what a Stack's service account may read.
package access

import (
	"context"
	"errors"
	"fmt"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilcache "k8s.io/apimachinery/pkg/util/cache"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/utils/clock"

	"github.com/kube-vitals/vitals/internal/observe"
)

// How long an answer holds. A revoked grant takes effect within allowedFor, and a new one within deniedFor.
const (
	allowedFor = 2 * time.Minute
	deniedFor  = 20 * time.Second
	failedFor  = 3 * time.Second

	requestTimeout = 5 * time.Second
)

// User returns the name under which a service account acts.
func User(account types.NamespacedName) string {
	return "system:serviceaccount:" + account.Namespace + ":" + account.Name
}

// Reviewer answers by SubjectAccessReviews, which it remembers for a while. It is safe for concurrent use.
type Reviewer struct {
	ctx     context.Context
	client  authorizationclient.SubjectAccessReviewInterface
	clock   clock.Clock
	answers *utilcache.Expiring
}

type question struct {
	account types.NamespacedName
	what    authorizationv1.ResourceAttributes
}

type answer struct {
	allowed bool
	until   time.Time
	err     error
}

// NewReviewer returns a Reviewer that makes its requests within ctx.
func NewReviewer(ctx context.Context, client authorizationclient.SubjectAccessReviewInterface, clock clock.Clock) *Reviewer {
	return &Reviewer{ctx: ctx, client: client, clock: clock, answers: utilcache.NewExpiringWithClock(clock)}
}

// Allowed implements gather.Authorizer. A review that fails gives an *observe.PendingError, like a watch that fails.
func (r *Reviewer) Allowed(account types.NamespacedName, what authorizationv1.ResourceAttributes) (bool, time.Time, error) {
	q := question{account, what}
	stored, _ := r.answers.Get(q)
	a, _ := stored.(answer)
	if !r.clock.Now().Before(a.until) {
		a = r.review(q, a)
		// It is kept beyond its term, to tell the next review since when reviews have been failing.
		r.answers.Set(q, a, 2*allowedFor)
	}
	return a.allowed, a.until, a.err
}

func (r *Reviewer) review(q question, previous answer) answer {
	ctx, cancel := context.WithTimeout(r.ctx, requestTimeout)
	defer cancel()
	review, err := r.client.Create(ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: User(q.account), ResourceAttributes: &q.what,
		// A review does not add the groups that a token would bring.
		Groups: []string{"system:serviceaccounts", "system:serviceaccounts:" + q.account.Namespace, "system:authenticated"},
	}}, metav1.CreateOptions{})

	now := r.clock.Now()
	switch {
	case apierrors.IsForbidden(err):
		return answer{until: now.Add(allowedFor), err: fmt.Errorf("checks outside a Stack's namespace are off: %w", err)}
	case err != nil:
		pending := &observe.PendingError{What: "subjectaccessreviews.authorization.k8s.io", Since: now, Err: err}
		if before := new(observe.PendingError); errors.As(previous.err, &before) {
			pending.Since = before.Since
		}
		return answer{until: now.Add(failedFor), err: pending}
	case review.Status.Allowed:
		return answer{allowed: true, until: now.Add(allowedFor)}
	}
	return answer{until: now.Add(deniedFor)}
}
