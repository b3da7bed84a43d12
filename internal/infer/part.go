package infer

import (
	"fmt"
	"maps"
	"slices"
)

// maxDepth is how far below the status nested parts are read.
const maxDepth = 2

// asideWords mark fields that hold the past, a wish or a setting rather than the present state.
var asideWords = setOf(`applied config desired events expected history last metadata old outputs
	past prev previous recent ref refs requested spec target template timestamps transitions`)

// presentPhrases hold such a word, and are about the present all the same.
var presentPhrases = []string{"last operation", "last observed", "spec status", "config status", "config error"}

// part is the status, or a map within it.
type part struct {
	path   string
	fields map[string]any
	// keys is sorted, so that the same object always gives the same message.
	keys []key
	// spec is set for the status itself only.
	spec       map[string]any
	generation int64
	// oneOff is true of kinds that run to an end, where Running is not yet success.
	oneOff bool
}

type key struct {
	name  string
	words phrase
}

func statusOf(object map[string]any) part {
	generation, _ := number(mapOf(object["metadata"])["generation"])
	top := part{generation: generation, oneOff: isOneOff(object)}.child("status", mapOf(object["status"]))
	if word, ok := object["status"].(string); ok {
		top = top.child("", map[string]any{"status": word})
	}
	top.spec = mapOf(object["spec"])
	return top
}

func (p part) child(path string, fields map[string]any) part {
	child := part{path: path, fields: fields, generation: p.generation, oneOff: p.oneOff}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		words := parse(name)
		if !words.has(asideWords) || words.contains(presentPhrases...) {
			child.keys = append(child.keys, key{name, words})
		}
	}
	return child
}

func (p part) pathOf(name string) string {
	if p.path == "" {
		return name
	}
	return p.path + "." + name
}

func (p part) claim(name string) string {
	return fmt.Sprintf("%s is %v", p.pathOf(name), p.fields[name])
}

// detail is the explanation that the controller wrote beside its state.
func (p part) detail() string {
	return firstText(p.fields, "message", "errorMessage", "failureMessage", "failureReason", "error", "phaseReason",
		"statusMessage", "description", "reason")
}

func (p part) signals() []signal {
	var signals []signal
	for _, read := range conventions {
		signals = append(signals, read(p)...)
	}
	return signals
}

// descendants returns the maps within p, alone or in lists, to a depth.
func (p part) descendants(depth int) []part {
	if depth == 0 {
		return nil
	}
	var parts []part
	add := func(path string, value any) {
		if fields := mapOf(value); len(fields) > 0 {
			child := p.child(path, fields)
			parts = append(append(parts, child), child.descendants(depth-1)...)
		}
	}
	for _, k := range p.keys {
		if k.words.last() == "conditions" {
			continue
		}
		add(p.pathOf(k.name), p.fields[k.name])
		items, _ := p.fields[k.name].([]any)
		for i, item := range items {
			add(fmt.Sprintf("%s[%d]", p.pathOf(k.name), i), item)
		}
	}
	return parts
}

// nestedSignals reads the parts of a status. Where the top level says nothing,
// they speak for it. Otherwise they can only add bad news.
func nestedSignals(top part, own []signal) []signal {
	speaks := weightiest(own).weight != silent || len(conditionsOf(top)) > 0
	if speaks && top.oneOff {
		return nil // A run may hold failed attempts and still succeed.
	}
	parts := top.descendants(maxDepth)
	// Controllers leave the entries of an earlier spec beside those of this one.
	caughtUp := slices.ContainsFunc(parts, func(p part) bool {
		return slices.ContainsFunc(conditionsOf(p), func(c condition) bool { return c.observed > 0 && !c.stale })
	})
	var signals []signal
	for _, nested := range parts {
		for _, s := range nested.signals() {
			if (s.stale && caughtUp) || (speaks && (s.weight <= unclear || s.weight == off || s.weight == paused)) {
				continue
			}
			if s.weight == good {
				s.weight = fine // One part's success does not explain another's strange state.
			}
			s.settles, s.minor = false, s.minor || s.weight < busy
			signals = append(signals, s)
		}
	}
	return signals
}
