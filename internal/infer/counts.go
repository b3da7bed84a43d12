package infer

import (
	"fmt"
	"slices"
	"strings"
)

var (
	// readyCounts name how many are up. The rest of the name says of what: readyMembers.
	readyCounts = setOf(`ready available healthy`)
	// wantedPrefixes start the name of the count that they are compared with.
	wantedPrefixes = []string{"desired", "expected", "total", ""}
	// replicaNouns all mean the same, so readyNodes may be compared with any of sizeKeys in the spec.
	replicaNouns = []string{"", "Replicas", "Nodes", "Members", "Instances", "Pods"}
	sizeKeys     = []string{"replicas", "size", "count", "instances"}
	// updatedCounts name how many replicas run the latest spec.
	updatedCounts = []string{"updatedReplicas", "upToDateReplicas", "upToDateNodes"}
)

// countSignals compares counts such as readyReplicas with what is wanted.
func countSignals(p part) []signal {
	var signals []signal
	for _, k := range p.keys {
		if !k.words.has(readyCounts) && !k.words.contains("replicas") {
			continue
		}
		have, want, ok := fraction(p.fields[k.name])
		if !ok {
			have, want, ok = p.count(k)
		}
		s := signal{weight: fine, reason: "ReplicasReady", claim: p.pathOf(k.name) + " is as wanted"}
		switch {
		case ok && have < want:
			s = signal{weight: short, reason: "ReplicasNotReady", claim: fmt.Sprintf("%s is %d of %d", p.pathOf(k.name), have, want)}
			signals = append(signals, s)
		case ok && k.name != "updatedReplicas": // Being updated is not being up.
			signals = append(signals, s)
		}
	}
	all, _ := number(p.fields["replicas"])
	for _, name := range updatedCounts {
		switch updated, ok := number(p.fields[name]); {
		case ok && updated < all:
			signals = append(signals, signal{weight: short, reason: "RollingOut", claim: p.pathOf("replicas") + " counts some that are not updated"})
		case ok && all > 0 && !slices.ContainsFunc(p.keys, func(k key) bool { return k.words.has(readyCounts) }):
			// Go leaves out a count of zero.
			signals = append(signals, signal{weight: short, minor: true, reason: "ReplicasNotReady", claim: p.pathOf("replicas") + " is set, but none is reported ready"})
		}
	}
	if missing, _ := number(p.fields["unavailableReplicas"]); missing > 0 {
		signals = append(signals, signal{weight: short, reason: "ReplicasNotReady", claim: p.claim("unavailableReplicas")})
	}
	return signals
}

// count returns a ready count and the number that is wanted of the same thing.
func (p part) count(k key) (have, want int64, ok bool) {
	noun := slices.DeleteFunc(slices.Clone(k.words), func(word string) bool { return readyCounts[word] || word == "updated" })
	have, ok = number(p.fields[k.name])
	if !ok || len(noun) == len(k.words) {
		return 0, 0, false
	}
	name := noun.camel()
	if name == "Number" {
		name = "NumberScheduled" // As in a DaemonSet.
	}
	// The spec goes first, as the status may not have caught up with it.
	for _, fields := range []map[string]any{p.spec, p.fields} {
		for _, prefix := range wantedPrefixes {
			wanted := prefix + name
			if prefix == "" {
				wanted = lowerFirst(name)
			}
			if want, ok = number(fields[wanted]); ok {
				return have, want, true
			}
		}
	}
	for _, size := range sizeKeys {
		if want, ok = number(p.spec[size]); ok && slices.Contains(replicaNouns, name) {
			return have, want, true
		}
	}
	return 0, 0, false
}

// fraction reads "2/3".
func fraction(value any) (have, want int64, ok bool) {
	before, after, _ := strings.Cut(textOf(value), "/")
	have, hasBefore := number(before)
	want, hasAfter := number(after)
	return have, want, hasBefore && hasAfter
}

func lowerFirst(name string) string {
	if name == "" {
		return "replicas" // A bare "ready: 2" counts replicas.
	}
	return strings.ToLower(name[:1]) + name[1:]
}
