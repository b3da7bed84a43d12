package health

import (
	"encoding/json"
	"fmt"
	"strings"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func readAutoscaler(a *conditioned) facts {
	if a.Status.ObservedGeneration != nil && *a.Status.ObservedGeneration < a.Generation {
		return &fixed{notObserved()}
	}
	conditions := a.Status.Conditions
	if v1Conditions := a.Annotations["autoscaling.alpha.kubernetes.io/conditions"]; len(conditions) == 0 && v1Conditions != "" {
		if err := json.Unmarshal([]byte(v1Conditions), &conditions); err != nil {
			return &fixed{unknown("Unreadable", "its conditions annotation is not JSON: "+err.Error())}
		}
	}
	for _, conditionType := range []string{"AbleToScale", "ScalingActive"} {
		c := conditions.find(conditionType)
		switch {
		case c.Status != metav1.ConditionFalse || strings.HasPrefix(c.Reason, "Backoff"):
		case c.Reason == "ScalingDisabled":
			return &fixed{healthy(c.Reason, "its target is scaled to zero")}
		default:
			return &fixed{unhealthy(c.Reason, scrub(c.Message))}
		}
	}
	if conditions.holds("ScalingActive") || conditions.holds("AbleToScale") {
		return &fixed{healthy("Ready", "able to scale")}
	}
	return &fixed{progressing("Starting", "waiting for its first calculation")}
}

func readBudget(b *policyv1.PodDisruptionBudget) facts {
	s := b.Status
	allowed := meta.FindStatusCondition(s.Conditions, policyv1.DisruptionAllowedCondition)
	switch {
	case allowed != nil && allowed.Reason == policyv1.SyncFailedReason:
		// A failed sync leaves observedGeneration behind for good.
		return &fixed{unhealthy(allowed.Reason, scrub(allowed.Message))}
	case s.ObservedGeneration < b.Generation || s.ObservedGeneration == 0 && allowed == nil && s.ExpectedPods == 0:
		return &fixed{notObserved()}
	case s.CurrentHealthy < s.DesiredHealthy && s.ExpectedPods > 0:
		return &fixed{progressing(policyv1.InsufficientPodsReason, fmt.Sprintf("fewer than %d pods are healthy", s.DesiredHealthy))}
	}
	return &fixed{healthy("Ready", "the budget is met")}
}
