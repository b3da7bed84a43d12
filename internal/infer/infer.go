// Package infer reads the status of a kind that it has never seen, by the
// conventions that operators share.
//
// Each convention turns the fields that it knows into signals. The weightiest
// signal is the verdict, so good news counts only when nothing contradicts it.
package infer

import (
	"cmp"
	"slices"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Finding is what an object's own fields say about its health.
type Finding struct {
	Health          v1alpha1.Health
	Reason, Message string
	// Final marks a failure that cannot heal, such as a failed backup.
	Final bool
}

// conventions lists what is read in a status and in each of its parts.
// Among signals of one weight, the first is believed.
var conventions = []func(part) []signal{
	conditionSignals,
	stateSignals,
	errorSignals,
	flagSignals,
	countSignals,
}

// weight orders signals, from the least to the most decisive.
type weight int

const (
	silent  weight = iota
	fine           // Some aspect is in order.
	unread         // The main state is a word that is not in the vocabulary.
	good           // The whole is in order.
	unclear        // The controller says that it does not know.
	short          // Not there, and no cause is given.
	down           // Not there, for a cause that is not in the vocabulary.
	busy           // Work is under way.
	off            // Inactive, which a failure may be the cause of.
	failing
	paused
)

// verdicts gives each weight its health and its default reason.
var verdicts = map[weight]Finding{
	fine:    {Health: v1alpha1.Healthy, Reason: "Ready"},
	good:    {Health: v1alpha1.Healthy, Reason: "Ready"},
	unclear: {Health: v1alpha1.Unknown, Reason: "StateUnknown"},
	short:   {Health: v1alpha1.Progressing, Reason: "NotReady"},
	down:    {Health: v1alpha1.Unhealthy, Reason: "NotReady"},
	busy:    {Health: v1alpha1.Progressing, Reason: "InProgress"},
	off:     {Health: v1alpha1.Suspended, Reason: "Inactive"},
	failing: {Health: v1alpha1.Unhealthy, Reason: "Failed"},
	paused:  {Health: v1alpha1.Suspended, Reason: "Paused"},
}

// signal is what one field says.
type signal struct {
	weight weight
	// claim names the field and its value. detail is the controller's explanation.
	claim, reason, detail string
	// settles marks the controller's own summary that all is well, which
	// overrules the minor signals.
	settles, minor bool
	// stale marks a condition that was written for an earlier spec.
	stale bool
}

// HasStatus reports whether object has a status that is not empty.
func HasStatus(object map[string]any) bool {
	return !isEmpty(object["status"])
}

// Infer judges object by conventions. It returns false if it recognises none.
func Infer(object map[string]any) (Finding, bool) {
	top := statusOf(object)
	signals := slices.Concat(pauseSignals(object), generationSignals(top), top.signals())
	signals = append(signals, nestedSignals(top, signals)...)
	if slices.ContainsFunc(signals, func(s signal) bool { return s.settles }) {
		signals = slices.DeleteFunc(signals, func(s signal) bool { return s.minor })
	}

	believed := weightiest(signals)
	if believed.weight == silent {
		believed = weightiest(lastResorts(top))
	}
	finding, ok := verdicts[believed.weight]
	if !ok {
		return Finding{}, false
	}
	if believed.stale {
		return staleFinding(believed.claim), true
	}
	finding.Reason = cmp.Or(believed.reason, finding.Reason)
	finding.Message = believed.claim
	// A healthy object's messages hold revisions and times, which would force writes.
	if believed.detail != "" && finding.Health != v1alpha1.Healthy {
		finding.Message += ": " + believed.detail
	}
	finding.Final = finding.Health == v1alpha1.Unhealthy && Ended(object)
	return finding, true
}

func weightiest(signals []signal) signal {
	var best signal
	for _, s := range signals {
		if s.weight > best.weight {
			best = s
		}
	}
	return best
}

// lastResorts reads what a controller leaves before it has anything to report, or instead of a state.
func lastResorts(top part) []signal {
	if list, ok := top.fields["conditions"].([]any); ok && len(list) == 0 {
		return []signal{{weight: short, reason: "NoConditions", claim: "status.conditions is empty"}}
	}
	for _, name := range []string{"replicas", "desiredReplicas", "desiredNumberScheduled", "expectedNodes"} {
		if count, _ := number(top.fields[name]); count > 0 {
			return []signal{{weight: short, reason: "ReplicasNotReady", claim: top.pathOf(name) + " is set, but none is reported ready"}}
		}
	}
	wanted, inSpec := number(top.spec["replicas"])
	if count, inStatus := number(top.fields["replicas"]); inSpec && inStatus && wanted == 0 && count == 0 {
		return []signal{{weight: good, reason: "ScaledToZero", claim: "status.replicas is 0, as wanted"}}
	}
	switch words := parse(textOf(top.fields["message"])); {
	case words.tone() == failing:
		return []signal{{weight: failing, claim: "status.message tells of a failure", detail: top.detail()}}
	case words.tone() == good && len(words) == 1:
		return []signal{{weight: good, claim: top.claim("message")}}
	}
	return nil
}
