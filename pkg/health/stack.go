package health

import (
	"strings"

	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// readStack goes by the stored status, and passes on the root cause alone, so that messages do not grow along a chain.
func readStack(s *v1alpha1.Stack) facts {
	if s.Status.ObservedGeneration < s.Generation || s.Status.Health == "" {
		return &fixed{notObserved()}
	}
	v := Verdict{Health: s.Status.Health, Reason: v1alpha1.ReasonReady}
	switch v.Health {
	case healthHealthy:
		return &fixed{v}
	case healthSuspended, healthProgressing, healthUnhealthy:
	default:
		v.Health = healthUnknown
	}
	// The Stack has had its own grace period.
	v.Reason, v.Overdue = "", v.Health == healthUnhealthy
	if cause := s.Status.Cause; cause != nil {
		v.Reason, v.Message = cause.Reason, cause.Message
		if !strings.HasPrefix(cause.Object, "Stack/") {
			v.Message = text.Join(": ", cause.Object, cause.Message)
		}
	}
	return &fixed{v}
}
