package infer

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

var (
	// pauseKeys name the fields and annotations that pause a whole object.
	pauseKeys = []string{"paused", "pause", "suspend", "suspended", "stopped", "hibernate", "hibernated",
		"pause-reconciliation", "reconcile-paused", "reconciliation-paused"}

	// flags gives the weights of a boolean status field when true and when false.
	flags = map[string]struct{ ifTrue, ifFalse weight }{
		"ready":        {good, short},
		"ready to use": {good, short},
		"available":    {good, short},
		"healthy":      {good, down},
		"valid":        {fine, failing},
		"pass":         {fine, failing},
		"passed":       {fine, failing},
		"success":      {fine, short},
		"succeeded":    {fine, short},
		"synced":       {fine, short},
		"reconciled":   {fine, short},
		"attached":     {fine, short},
		"mounted":      {fine, short},
		"active":       {fine, silent},
		"connected":    {fine, short},
		"created":      {fine, short},
		"deployed":     {fine, short},
		"installed":    {fine, short},
		"provisioned":  {fine, short},
		"degraded":     {failing, silent},
		"error":        {failing, silent},
		"failed":       {failing, silent},
		"paused":       {paused, silent},
		"suspended":    {paused, silent},
	}
)

// pauseSignals reads spec.paused, example.com/paused and their like.
func pauseSignals(object map[string]any) []signal {
	spec := mapOf(object["spec"])
	for _, name := range pauseKeys {
		if is, _ := truth(spec[name]); is {
			return []signal{{weight: paused, claim: fmt.Sprintf("spec.%s is true", name)}}
		}
	}
	annotations := mapOf(mapOf(object["metadata"])["annotations"])
	for _, name := range slices.Sorted(maps.Keys(annotations)) {
		_, local, _ := strings.Cut(name, "/")
		if is, _ := truth(annotations[name]); is && slices.Contains(pauseKeys, local) {
			return []signal{{weight: paused, claim: fmt.Sprintf("annotation %s is true", name)}}
		}
	}
	return nil
}

// flagSignals reads booleans such as status.ready.
func flagSignals(p part) []signal {
	var signals []signal
	for _, k := range p.keys {
		is, ok := truth(p.fields[k.name])
		if !ok {
			continue
		}
		flag := flags[strings.TrimPrefix(k.words.String(), "is ")]
		s := signal{weight: flag.ifFalse, claim: p.claim(k.name), detail: p.detail()}
		switch {
		case is && (k.words.rollsOut() || p.oneOff && underWay[k.words.String()]):
			s.weight, s.minor = busy, p.oneOff
		case is:
			s.weight = flag.ifTrue
		case s.weight == silent && readyCounts[k.words.last()] && !k.words.contains(notices...):
			s.weight, s.minor = short, true // One aspect, such as infrastructureReady.
		}
		signals = append(signals, s)
	}
	return signals
}
