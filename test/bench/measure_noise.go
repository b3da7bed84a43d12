package main

import (
	"context"
	"strings"
	"time"
)

const (
	noiseInterval = time.Second / 50
	// flapSettling is how long a Stack gets to show the state in which the flapping ended.
	flapSettling = 3 * time.Second
)

// quiet counts requests for half the window at rest, and for the other half under pod updates that change no verdict.
func (t *trial) quiet(ctx context.Context) error {
	atRest, err := t.cluster.countRequests(func() error { return sleep(ctx, t.window/2) })
	if err != nil {
		return err
	}
	start, updates := time.Now(), int(t.window/2/noiseInterval)
	underNoise, err := t.cluster.countRequests(func() error {
		if err := every(ctx, noiseInterval, updates, func(i int) error {
			_, err := t.cluster.writePod(ctx, i*t.cluster.layout.Stacks/updates, probed(start.Add(time.Duration(-i)*time.Second)))
			return err
		}); err != nil {
			return err
		}
		return sleep(ctx, lateWrites)
	})
	if err != nil {
		return err
	}
	t.logf("requests at rest: %s; under %d pod updates: %s", atRest, updates, underNoise)
	t.record(restRequests, float64(atRest.total()))
	t.record(noiseRequests, float64(underNoise.total()))
	return nil
}

// flap has one pod crash and recover 50 times a second.
func (t *trial) flap(ctx context.Context) error {
	app, flips, start := t.cluster.layout.Stacks-1, int(t.window/noiseInterval), time.Now()
	counted, err := t.cluster.countRequests(func() error {
		return every(ctx, noiseInterval, flips, func(i int) error {
			edit := []podEdit{crashing(serverContainer), running}[i%2]
			if i == flips-1 {
				// A state not seen before, so that no stale answer is right by chance.
				edit = crashing(sidecarContainer)
			}
			_, err := t.cluster.writePod(ctx, app, edit)
			return err
		})
	})
	if err != nil {
		return err
	}
	seconds := time.Since(start).Seconds()
	t.logf("requests: %s", counted)
	t.record(flapRate, float64(flips)/seconds)
	t.record(flapWrites, float64(counted.writes())/seconds)

	if err := sleep(ctx, flapSettling); err != nil {
		return err
	}
	wrong := 0.0
	if last := t.board.answerOf(app); !last.failing() || !last.labelled() || !strings.Contains(last.message, sidecarContainer) {
		t.logf("the last state is wrong: %s, labelled %q: %s", last.health, last.label, last.message)
		wrong = 1
	}
	t.record(flapWrong, wrong)
	if _, err := t.cluster.writePod(ctx, app, running); err != nil {
		return err
	}
	return t.settle(ctx)
}
