package infer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

var (
	// summaryTypes speak for the whole object. Any other type speaks for one aspect.
	summaryTypes = setOf(`ready available healthy succeeded successful complete completed synced reconciled`)
	// settlingTypes are the summaries that a controller derives from its other conditions.
	settlingTypes = setOf(`ready succeeded complete completed`)
	// optionWords mark types that are False in many healthy objects.
	optionWords = setOf(`active enabled`)
	// rolloutWords end the types that hold an object back even while it is Ready.
	rolloutWords = setOf(`progress progressing reconciling restarting updating upgrading`)
	// noticeWords mark types that inform without judging.
	noticeWords = setOf(`warning warnings deprecated deprecation`)
)

// condition is one entry of a list of conditions.
type condition struct {
	kind, status, reason, message, severity, changed string
	observed                                         int64
	stale                                            bool
}

// conditionsOf returns the latest condition of each type, summaries first. Some
// operators append to the list as to a log, and some keep a map by type.
func conditionsOf(p part) []condition {
	var all []condition
	items, _ := p.fields["conditions"].([]any)
	for _, item := range items {
		all = append(all, readCondition(mapOf(item), "", p.generation))
	}
	byType := mapOf(p.fields["conditions"])
	for _, kind := range slices.Sorted(maps.Keys(byType)) {
		all = append(all, readCondition(mapOf(byType[kind]), kind, p.generation))
	}

	latest := map[string]condition{}
	for _, c := range all {
		if c.kind != "" && c.changed >= latest[c.kind].changed {
			latest[c.kind] = c
		}
	}
	return slices.SortedFunc(maps.Values(latest), func(a, b condition) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.kind, b.kind))
	})
}

func readCondition(fields map[string]any, kind string, generation int64) condition {
	c := condition{
		kind:     cmp.Or(textOf(fields["type"]), kind),
		status:   firstText(fields, "status", "state"),
		reason:   textOf(fields["reason"]),
		message:  textOf(fields["message"]),
		severity: textOf(fields["severity"]),
		changed:  firstText(fields, "lastTransitionTime", "lastUpdateTime"),
	}
	if is, ok := truth(fields["status"]); ok {
		c.status = map[bool]string{true: "True", false: "False"}[is]
	}
	// Zero is what a controller writes when it does not track generations.
	c.observed, _ = number(fields["observedGeneration"])
	c.stale = c.observed > 0 && c.observed < generation
	return c
}

func (c condition) rank() int {
	switch kind := parse(c.kind).String(); {
	case settlingTypes[kind]:
		return 0
	case summaryTypes[kind]:
		return 1
	}
	return 2
}

func (c condition) name(p part) string {
	if p.path == "status" {
		return "condition " + c.kind
	}
	return fmt.Sprintf("condition %s in %s", c.kind, p.path)
}

func conditionSignals(p part) []signal {
	conditions := conditionsOf(p)
	current := slices.ContainsFunc(conditions, func(c condition) bool { return c.rank() == 0 && !c.stale })
	var signals []signal
	for _, c := range conditions {
		if c.stale && current {
			continue // Left over from an earlier spec; the summary has moved on.
		}
		s := c.signal(p.oneOff)
		s.claim = c.name(p) + " is " + cmp.Or(c.status, "present")
		s.detail, s.stale = c.message, c.stale
		if c.stale {
			s.claim = c.name(p)
		}
		switch reason := parse(c.reason); {
		case strings.Contains(c.reason, " "):
			s.reason, s.detail = reason.camel(), cmp.Or(c.message, c.reason)
		case c.reason != "":
			s.reason = c.reason
		case c.status == "True":
			s.reason = parse(c.kind).camel()
		}
		signals = append(signals, s)
	}
	return signals
}

// signal weighs a condition by the polarity of its type.
func (c condition) signal(oneOff bool) signal {
	kind, reason := parse(c.kind), parse(c.reason)
	polarity := kind.tone()
	switch {
	case kind.has(noticeWords):
		return signal{}
	case kind.String() == "running" && c.status == "True" && oneOff:
		return signal{weight: busy, minor: true}
	case kind.String() == "running" && !reason.has(doneWords):
		return signal{} // It may be the workload that runs, or only the operator's playbook.
	case polarity == good && !kind.has(optionWords), kind.String() == "active" && c.status == "True":
		return c.positiveSignal()
	case c.status == "" && polarity == failing:
		return signal{weight: failing}
	case c.status != "True" && polarity == busy && reason.tone() == paused:
		return signal{weight: paused, minor: true}
	case c.status != "True":
		// Such as Progressing=False with ProgressDeadlineExceeded.
		if c.status == "False" && reason.tone() == failing && polarity != failing && polarity != short && polarity != down && polarity != paused {
			return signal{weight: failing, minor: true}
		}
		return signal{}
	case polarity == failing:
		return signal{weight: failing}
	case polarity == short, polarity == down:
		return signal{weight: c.shortfall(down), minor: kind.String() != "not ready"}
	case polarity == paused:
		return signal{weight: paused, minor: len(kind) > 1 && reason.tone() != paused && !kind.contains("reconciliation", "reconcile")}
	case polarity == busy && reason.tone() != good:
		return signal{weight: busy, minor: len(kind) > 1 && !rolloutWords[kind.last()]}
	case polarity == silent && reason.has(doneWords) && reason.tone() == good:
		return signal{weight: fine}
	}
	return signal{}
}

// positiveSignal weighs a condition whose type is good news, such as Ready.
func (c condition) positiveSignal() signal {
	summary := c.rank() < 2
	status := parse(c.status).tone()
	switch {
	case (c.status == "True" || status == good) && summary:
		return signal{weight: good, settles: c.rank() == 0}
	case c.status == "True" || status == good:
		return signal{weight: fine}
	case c.status == "":
		return signal{}
	case !summary && parse(c.reason).contains("disabled", "skipped", "not required", "not applicable", "not enabled", "not configured"):
		return signal{}
	case c.status == "False" && summary && c.reason != "":
		return signal{weight: c.shortfall(down)}
	case status == failing:
		return signal{weight: c.shortfall(down), minor: !summary}
	}
	weight := c.shortfall(short)
	if weight == paused && !summary {
		weight = short
	}
	return signal{weight: weight, minor: !summary}
}

// shortfall tells a failure from a wait, by what a condition gives as its cause.
func (c condition) shortfall(otherwise weight) weight {
	reason, message := parse(c.reason), parse(c.message)
	switch {
	case c.severity == "Error", reason.tone() == failing:
		return failing
	case reason.tone() == paused:
		return paused
	case failureWords[message.first()]:
		return failing
	case reason.tone() == down:
		return down
	case reason.tone() == busy, c.severity == "Info":
		return busy
	case message.tone() == failing, message.tone() == down:
		return down
	case message.tone() == busy:
		return busy
	case reason.tone() == short, reason.tone() == unclear:
		return short
	}
	return otherwise
}
