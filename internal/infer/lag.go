package infer

import (
	"slices"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Lagging reports whether status.observedGeneration, a number or a numeric
// string, is behind the spec.
func Lagging(object map[string]any) (Finding, bool) {
	status := mapOf(object["status"])
	observed, ok := number(status["observedGeneration"])
	generation, known := number(mapOf(object["metadata"])["generation"])
	if !ok || !known || observed >= generation {
		return Finding{}, false
	}
	finding := staleFinding("status")
	// Some controllers, such as Flux's, record a generation only once it has
	// succeeded. Until then a condition holds the cause.
	for _, c := range conditionsOf(statusOf(object)) {
		if c.kind == "Ready" && c.status != "True" && c.observed >= generation && c.message != "" {
			finding.Message += "; condition Ready is " + c.status + ": " + c.message
		}
	}
	return finding, true
}

// LaggingCondition reports whether a condition of a type that a verdict relies
// on was written for an earlier spec. Where several parts of the status hold
// that type, one that is current is enough, as controllers leave old entries behind.
func LaggingCondition(object map[string]any, reliesOn func(conditionType string) bool) (Finding, bool) {
	top := statusOf(object)
	var stale []string
	current := map[string]bool{}
	for _, p := range append([]part{top}, top.descendants(maxDepth)...) {
		for _, c := range conditionsOf(p) {
			if !c.stale {
				current[c.kind] = true
			} else if reliesOn(c.kind) {
				stale = append(stale, c.kind)
			}
		}
	}
	if i := slices.IndexFunc(stale, func(kind string) bool { return !current[kind] }); i >= 0 {
		return staleFinding("condition " + stale[i]), true
	}
	return Finding{}, false
}

// generationKeys are other names for observedGeneration.
var generationKeys = []string{"lastGeneration", "lastObservedGeneration", "lastReconciledGeneration", "reconciledGeneration", "lastSyncedGeneration"}

func generationSignals(top part) []signal {
	for _, name := range generationKeys {
		if seen, _ := number(top.fields[name]); seen > 0 && seen < top.generation {
			return []signal{{weight: short, stale: true, claim: "status"}}
		}
	}
	return nil
}

func staleFinding(subject string) Finding {
	return Finding{Health: v1alpha1.Progressing, Reason: "GenerationNotObserved", Message: subject + " does not describe the latest spec yet"}
}
