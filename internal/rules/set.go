package rules

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/internal/infer"
)

// Set holds rules by the kinds that they judge. It never changes, so it is safe
// for concurrent use. A nil Set is empty.
type Set struct {
	// byTarget is keyed by group and kind as the rules spell them, wildcards
	// included. Functions let the library compile a rule on its first use.
	byTarget map[schema.GroupKind][]func() *Rule
}

// NewSet returns a Set of rules, valid or not.
func NewSet(rules ...*Rule) *Set {
	byName := func(a, b *Rule) int { return cmp.Compare(a.name, b.name) }
	set := &Set{byTarget: map[schema.GroupKind][]func() *Rule{}}
	for _, rule := range slices.SortedStableFunc(slices.Values(rules), byName) {
		target := schema.GroupKind{Group: rule.group, Kind: rule.kind}
		set.byTarget[target] = append(set.byTarget[target], func() *Rule { return rule })
	}
	return set
}

// Covers reports whether any rule targets kind.
func (s *Set) Covers(kind schema.GroupKind) bool {
	for range s.matching(kind) {
		return true
	}
	return false
}

// Judge returns the verdict of the first rule that has one for object.
func (s *Set) Judge(kind schema.GroupKind, object map[string]any) (infer.Finding, bool) {
	for rule := range s.matching(kind) {
		if finding, ok := rule().judge(object); ok {
			return finding, true
		}
	}
	return infer.Finding{}, false
}

// matching yields kind's rules, the most specific first: a named kind before
// "*", and within each the exact group before ever wider wildcards.
func (s *Set) matching(kind schema.GroupKind) iter.Seq[func() *Rule] {
	return func(yield func(func() *Rule) bool) {
		if s == nil || len(s.byTarget) == 0 || offLimits[kind] {
			return
		}
		for _, name := range [...]string{kind.Kind, "*"} {
			for prefix, group, more := "", kind.Group, true; more; prefix = "*." {
				for _, rule := range s.byTarget[schema.GroupKind{Group: prefix + group, Kind: name}] {
					if !yield(rule) {
						return
					}
				}
				_, group, more = strings.Cut(group, ".")
			}
		}
	}
}
