package harness

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Predicate is something that holds for a Stack or not.
type Predicate = func(*v1alpha1.Stack) bool

// StackYAML returns a Stack's manifest. The spec is the inside of a YAML flow mapping.
func StackYAML(name, spec string) string {
	return fmt.Sprintf("---\napiVersion: vitals.dev/v1alpha1\nkind: Stack\nmetadata: {name: %s}\nspec: {%s}\n", name, strings.ReplaceAll(spec, "\t", " "))
}

// ApplyStack applies StackYAML.
func (e *Env) ApplyStack(t testing.TB, namespace, name, spec string) {
	t.Helper()
	e.Apply(t, namespace, StackYAML(name, spec))
}

// Is holds for a labelled Stack of that health, whose Ready message has each text.
func Is(health v1alpha1.Health, texts ...string) Predicate {
	return func(s *v1alpha1.Stack) bool {
		return s.Status.Health == health && s.Labels[v1alpha1.LabelStatus] == health.Label() && Says(texts...)(s)
	}
}

// Says holds for a Stack whose Ready message has each text.
func Says(texts ...string) Predicate {
	return func(s *v1alpha1.Stack) bool {
		return mentions(meta.FindStatusCondition(s.Status.Conditions, v1alpha1.ConditionReady), texts)
	}
}

// Has holds for a Stack with that condition, whose message has each text.
func Has(conditionType string, status metav1.ConditionStatus, reason string, texts ...string) Predicate {
	return func(s *v1alpha1.Stack) bool {
		c := meta.FindStatusCondition(s.Status.Conditions, conditionType)
		return mentions(c, texts) && c.Status == status && c.Reason == reason
	}
}

// Lacks holds for a Stack without that condition.
func Lacks(conditionType string) Predicate {
	return func(s *v1alpha1.Stack) bool {
		return meta.FindStatusCondition(s.Status.Conditions, conditionType) == nil
	}
}

// All holds if each predicate does.
func All(predicates ...Predicate) Predicate {
	return func(s *v1alpha1.Stack) bool {
		return !slices.ContainsFunc(predicates, func(p Predicate) bool { return !p(s) })
	}
}

func mentions(c *metav1.Condition, texts []string) bool {
	return c != nil && !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(c.Message, text) })
}
