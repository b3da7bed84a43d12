// Package rules compiles HealthRules and judges objects by them. It embeds a
// library of rules for well-known projects.
package rules

import (
	"cmp"
	"fmt"

	"github.com/kube-vitals/vitals/internal/expression"
	"github.com/kube-vitals/vitals/internal/infer"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Rule is a compiled HealthRule. An invalid one makes its objects Unknown.
type Rule struct {
	name, group, kind string
	cases             []ruleCase
	err               error
}

type ruleCase struct {
	v1alpha1.RuleCase
	when, message *expression.Expression
}

// Compile validates and compiles rule. See Err for the outcome.
func Compile(rule *v1alpha1.HealthRule) *Rule {
	compiled := &Rule{name: rule.Name, group: rule.Spec.Group, kind: rule.Spec.Kind}
	if compiled.err = validateSpec(rule.Spec); compiled.err != nil {
		return compiled
	}
	for i, spec := range rule.Spec.Cases {
		c, err := compileCase(spec)
		if err != nil {
			compiled.err = fmt.Errorf("spec.cases[%d].%w", i, err)
			break
		}
		compiled.cases = append(compiled.cases, c)
	}
	return compiled
}

// Err names the rule's first fault, or is nil if the rule is valid.
func (r *Rule) Err() error {
	return r.err
}

// compileCase returns errors that start with the name of the field at fault.
func compileCase(spec v1alpha1.RuleCase) (ruleCase, error) {
	c := ruleCase{RuleCase: spec}
	err := validateCase(spec)
	if err != nil {
		return c, err
	}
	if c.when, err = expression.Compile(spec.When); err != nil {
		return c, fmt.Errorf("when: %w", err)
	}
	if spec.MessageExpression != "" {
		if c.message, err = expression.CompileText(spec.MessageExpression); err != nil {
			return c, fmt.Errorf("messageExpression: %w", err)
		}
	}
	return c, nil
}

func (r *Rule) judge(object map[string]any) (infer.Finding, bool) {
	if r.err != nil {
		return r.unknown("InvalidHealthRule", r.err), true
	}
	for i, c := range r.cases {
		matches, err := c.when.Holds(object)
		if err != nil {
			return r.unknown("HealthRuleFailed", fmt.Errorf("spec.cases[%d].when: %w", i, err)), true
		}
		if !matches {
			continue
		}
		if finding, lags := c.lagging(object); lags {
			return finding, true
		}
		finding, err := c.finding(object)
		if err != nil {
			return r.unknown("HealthRuleFailed", fmt.Errorf("spec.cases[%d].messageExpression: %w", i, err)), true
		}
		if finding.Message == "" {
			finding.Message = fmt.Sprintf("HealthRule %s: spec.cases[%d] matches", r.name, i)
		}
		return finding, true
	}
	return infer.Finding{}, false
}

func (r *Rule) unknown(reason string, err error) infer.Finding {
	return infer.Finding{Health: v1alpha1.Unknown, Reason: reason, Message: fmt.Sprintf("HealthRule %s: %v", r.name, err)}
}

func (c ruleCase) finding(object map[string]any) (infer.Finding, error) {
	finding := infer.Finding{Health: c.Health, Reason: cmp.Or(c.Reason, string(c.Health)), Message: c.Message}
	finding.Final = c.Health == v1alpha1.Unhealthy && infer.Ended(object)
	var err error
	if c.message != nil {
		finding.Message, err = c.message.Text(object)
	}
	return finding, err
}

// lagging reports whether a condition that the case relies on is stale. A case
// relies on the types that it names, or on all if it reads conditions and names none.
func (c ruleCase) lagging(object map[string]any) (infer.Finding, bool) {
	if !c.when.Mentions("conditions") {
		return infer.Finding{}, false
	}
	return infer.LaggingCondition(object, func(conditionType string) bool {
		return c.when.Mentions(conditionType) || !c.when.Mentions("type")
	})
}
