package health

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/internal/rules"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Rules are users' HealthRules, compiled. A nil *Rules holds none.
type Rules struct{ set *rules.Set }

// NewRules compiles HealthRules. One that is invalid makes its objects Unknown.
func NewRules(healthRules ...*v1alpha1.HealthRule) *Rules {
	compiled := make([]*rules.Rule, len(healthRules))
	for i, rule := range healthRules {
		compiled[i] = rules.Compile(rule)
	}
	return &Rules{rules.NewSet(compiled...)}
}

// Covers reports whether a rule could judge a kind, whose objects then need [SummarizeWhole].
func (r *Rules) Covers(kind schema.GroupKind) bool { return r != nil && r.set.Covers(kind) }
