package rules

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/internal/infer"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

var widgets = schema.GroupKind{Group: "parts.shop.example.com", Kind: "Widget"}

func newRule(name, group, kind string, cases ...v1alpha1.RuleCase) *Rule {
	return Compile(&v1alpha1.HealthRule{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1alpha1.HealthRuleSpec{Group: group, Kind: kind, Cases: cases},
	})
}

func TestInvalidRulesNameTheirFault(t *testing.T) {
	type cases = []v1alpha1.RuleCase
	sound := v1alpha1.RuleCase{When: "true", Health: v1alpha1.Healthy}
	tests := []struct {
		group, kind string
		cases       cases
		want        string
	}{
		{"example.com/v1", "Widget", cases{sound}, "spec.group: "},
		{"*", "Widget", cases{sound}, "spec.group: "},
		{"example.com", "", cases{sound}, "spec.kind: "},
		{"", "Secret", cases{sound}, "spec.kind: a rule cannot target"},
		{"apps", "ReplicaSet", cases{sound}, "spec.kind: a rule cannot target"},
		{"example.com", "Widget", nil, "spec.cases: must have 1 to 64"},
		{"example.com", "Widget", slices.Repeat(cases{sound}, 65), "spec.cases: must have 1 to 64"},
		{"example.com", "Widget", cases{sound, {When: "object.", Health: "Healthy"}}, "spec.cases[1].when: 1:8: "},
		{"example.com", "Widget", cases{{When: "true", Health: "Degraded"}}, "spec.cases[0].health: "},
		{"example.com", "Widget", cases{{When: "true", Health: "Healthy", Reason: "two words"}}, "spec.cases[0].reason: "},
		{"example.com", "Widget", cases{{When: "true", Health: "Healthy", Message: strings.Repeat("a", 513)}}, "spec.cases[0].message: "},
		{"example.com", "Widget", cases{{When: "true", Health: "Healthy", Message: "a", MessageExpression: `"b"`}}, "spec.cases[0].message: set at most one"},
		{"example.com", "Widget", cases{{When: "true", Health: "Healthy", MessageExpression: "1"}}, "spec.cases[0].messageExpression: 1:1: "},
	}
	for _, test := range tests {
		if err := newRule("r", test.group, test.kind, test.cases...).Err(); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want an error that starts %q", err, test.want)
		}
	}
}

func TestJudge(t *testing.T) {
	object := map[string]any{
		"metadata": map[string]any{"generation": int64(2)},
		"status": map[string]any{"phase": "Jammed", "detail": "paper in tray 2", "conditions": []any{
			map[string]any{"type": "Old", "status": "True", "observedGeneration": int64(1)},
			map[string]any{"type": "New", "status": "True", "observedGeneration": int64(2)},
		}},
	}
	lagging := infer.Finding{Health: "Progressing", Reason: "GenerationNotObserved", Message: "condition Old does not describe the latest spec yet"}
	tests := []struct {
		name, when, message string
		want                infer.Finding
	}{
		{"match", `object.status.phase == "Jammed"`, `object.status.detail`, infer.Finding{Health: "Unhealthy", Reason: "Unhealthy", Message: "paper in tray 2"}},
		{"no match", `object.status.absent == 1`, "", infer.Finding{}},
		{"missing message", `true`, `object.status.absent`, infer.Finding{Health: "Unhealthy", Reason: "Unhealthy", Message: "HealthRule r: spec.cases[0] matches"}},
		{"current condition", `object.status.condition("New").status == "True"`, `"x"`, infer.Finding{Health: "Unhealthy", Reason: "Unhealthy", Message: "x"}},
		{"stale condition", `object.status.conditions.exists(c, c.type == "Old")`, "", lagging},
		{"all conditions", `object.status.conditions.all(c, c.status == "True")`, "", lagging},
		{"invalid", `1`, "", infer.Finding{Health: "Unknown", Reason: "InvalidHealthRule", Message: "HealthRule r: spec.cases[0].when: 1:1: the expression gives int, not bool"}},
		{"erring", `object.status.phase`, "", infer.Finding{Health: "Unknown", Reason: "HealthRuleFailed", Message: "HealthRule r: spec.cases[0].when: the expression gives string, not bool"}},
		{"erring message", `true`, `object.status`, infer.Finding{Health: "Unknown", Reason: "HealthRuleFailed", Message: "HealthRule r: spec.cases[0].messageExpression: the expression gives map, not string"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			rule := newRule("r", widgets.Group, widgets.Kind, v1alpha1.RuleCase{When: test.when, Health: v1alpha1.Unhealthy, MessageExpression: test.message})
			if got, ok := NewSet(rule).Judge(widgets, object); got != test.want || ok != (test.want.Health != "") {
				t.Errorf("got %+v, %t; want %+v", got, ok, test.want)
			}
		})
	}
}

func TestTheMostSpecificRuleGoesFirst(t *testing.T) {
	order := [][3]string{
		{"y", "parts.shop.example.com", "Widget"},
		{"z", "parts.shop.example.com", "Widget"},
		{"e", "*.shop.example.com", "Widget"},
		{"d", "*.example.com", "Widget"},
		{"c", "parts.shop.example.com", "*"},
		{"b", "*.example.com", "*"},
	}
	rules := []*Rule{newRule("a", widgets.Group, widgets.Kind, v1alpha1.RuleCase{When: "false", Health: v1alpha1.Healthy})}
	for _, next := range slices.Backward(order) {
		rules = append(rules, newRule(next[0], next[1], next[2], v1alpha1.RuleCase{When: "true", Health: v1alpha1.Healthy, Reason: next[0]}))
		if got, _ := NewSet(rules...).Judge(widgets, nil); got.Reason != next[0] {
			t.Errorf("rule %s answered, want %s", got.Reason, next[0])
		}
	}
}

func TestCovers(t *testing.T) {
	always := v1alpha1.RuleCase{When: "true", Health: v1alpha1.Healthy}
	set := NewSet(newRule("a", "", "*", always), newRule("b", "apps", "*", always), newRule("c", "*.k8s.io", "*", always))
	for kind, want := range map[string]bool{
		"ConfigMap": true, "Deployment.apps": true, "Ingress.networking.k8s.io": true,
		"Pod": false, "Secret": false, "Event": false, "Event.events.k8s.io": false, "ReplicaSet.apps": false,
		"Widget.k8s.io": false, "Cluster.cluster.x-k8s.io": false,
	} {
		if got := set.Covers(schema.ParseGroupKind(kind)); got != want {
			t.Errorf("%s: got %t, want %t", kind, got, want)
		}
	}
	var none *Set
	if _, ok := none.Judge(widgets, nil); ok || none.Covers(widgets) {
		t.Error("a nil Set has a rule")
	}
}
