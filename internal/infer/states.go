package infer

import "strings"

var (
	// stateKeys end the names of fields that hold a state word.
	stateKeys = setOf(`phase state status health stage result verdict progress validation`)
	// wholeKeys start the names of those that speak for the whole object.
	wholeKeys = setOf(`phase state status health current overall`)
)

// stateSignals reads words such as phase: Running or clusterStatus: CREATE_FAILED.
func stateSignals(p part) []signal {
	var main, others []signal
	for _, k := range p.keys {
		value := textOf(p.fields[k.name])
		if value == "" || !stateKeys[k.words.last()] {
			continue
		}
		words := parse(value)
		s := signal{weight: stateWeight(words, p.oneOff), claim: p.claim(k.name), reason: words.camel(), detail: p.detail()}
		if s.weight == short && parse(s.detail).tone() == failing {
			s.weight = down
		}
		if wholeKeys[k.words.first()] {
			s.settles = p.oneOff && s.weight == good && words.has(doneWords)
			if s.weight == silent && strings.HasSuffix(words.first(), "ing") {
				s.weight, s.minor = short, true
			}
			main = append(main, s)
		} else if len(words) > 0 && !words.has(offWords) {
			// A bare "result" or "stage" is about the whole, but is not its main state.
			bare := len(k.words) == 1
			decisive := s.weight == failing && (bare || !p.oneOff) || s.weight == busy && words.rollsOut() && !p.oneOff
			s.minor = !decisive
			if bare && s.weight == silent && p.fields["conditions"] == nil {
				s.weight = unread
			}
			others = append(others, s)
		}
	}
	for i := range main {
		main[i].weight = max(main[i].weight, unread)
	}
	hasMain := len(main) > 0
	for _, s := range others {
		switch {
		case hasMain && s.weight != failing && s.weight != busy:
			continue
		case s.weight == good:
			s.weight = fine
		case s.weight == silent && len(others) == 1 && p.fields["conditions"] == nil:
			s.weight = unread
		}
		main = append(main, s)
	}
	return main
}

func stateWeight(words phrase, oneOff bool) weight {
	weight := words.tone()
	switch {
	case oneOff && words.has(underWay) && weight <= good:
		return busy
	case words.contains("warn", "warning") && weight <= good:
		return down
	case words.contains(notices...) && weight == good:
		return silent // In UpgradeAvailable, it is not the object that is available.
	case weight == paused && words.has(offWords):
		return off
	}
	return weight
}
