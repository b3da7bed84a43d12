package stack

import (
	"time"

	"k8s.io/apimachinery/pkg/types"
)

const (
	// A Stack gets writeBurst status writes at once, and then one per writeInterval.
	// Each may bring a label patch and an Event.
	writeBurst    = 2
	writeInterval = time.Second

	// maxHold is how long a first answer waits for its watches, rather than flash Unknown.
	maxHold = 10 * time.Second

	// A Stack whose evaluation is slow rests for a multiple of that time, so that it cannot occupy a core.
	slowEvaluation = 10 * time.Millisecond
	restFactor     = 5
	maxRest        = time.Second

	firstAttemptRetry   = 250 * time.Millisecond
	slowestAttemptRetry = 15 * time.Second
)

// pace decides when a Stack is worked on. It holds no part of the answer, so a restart may lose it.
type pace struct {
	uid        types.UID
	generation int64

	restUntil    time.Time
	holdingSince time.Time
	// writesPaidUntil is when the writes so far would be over at the steady rate.
	writesPaidUntil time.Time

	// attempts counts tries to install or uninstall since there was last nothing to do.
	attempts    int
	nextAttempt time.Time
	// gone and unserved are how many applied objects, and how many kinds, were missing at the last attempt.
	gone, unserved int
}

// follow starts afresh with each generation: a user's edit waits for nothing.
func (p *pace) follow(generation int64) {
	if p.generation != generation {
		*p = pace{uid: p.uid, generation: generation}
	}
}

// mayWrite reports whether there is a write to spend, and otherwise rests until there is.
func (p *pace) mayWrite(now time.Time) bool {
	if from := p.writesPaidUntil.Add(-(writeBurst - 1) * writeInterval); now.Before(from) {
		p.restUntil = from
		return false
	}
	return true
}

// spendWrite is for writes that succeed. Those that fail have the queue's backoff, which a rest would reset.
func (p *pace) spendWrite(now time.Time) {
	if p.writesPaidUntil.Before(now) {
		p.writesPaidUntil = now
	}
	p.writesPaidUntil = p.writesPaidUntil.Add(writeInterval)
}

func (p *pace) evaluated(took time.Duration, now time.Time) {
	if took > slowEvaluation {
		p.restUntil = now.Add(min(restFactor*took, maxRest))
	}
}

// holdUntil returns when the wait for watches ends, and starts it if need be.
func (p *pace) holdUntil(now time.Time) time.Time {
	if p.holdingSince.IsZero() {
		p.holdingSince = now
	}
	return p.holdingSince.Add(maxHold)
}

func (p *pace) betweenAttempts(now time.Time) bool {
	return p.attempts > 0 && now.Before(p.nextAttempt)
}

func (p *pace) attempted(gone int, now time.Time) {
	p.nextAttempt = now.Add(min(firstAttemptRetry<<min(p.attempts, 10), slowestAttemptRetry))
	p.attempts++
	p.gone = gone
}
