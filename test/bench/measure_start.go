package main

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// lateWrites is how long a write that is held back gets to show up.
const lateWrites = 2 * time.Second

// firstStart times the labelling of Stacks that no controller has seen, and failures in the middle of it.
func (t *trial) firstStart(ctx context.Context) error {
	var labelled, failure time.Duration
	size := t.cluster.layout.Stacks
	processes := map[string]int{t.controller: t.process.PID(), "bench": os.Getpid()}
	maps.Copy(processes, t.cluster.PIDs)
	cpuUsed, err := meterCPU(processes)
	if err != nil {
		return err
	}
	counted, err := t.cluster.countRequests(func() error {
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() (err error) {
			failure, err = t.failDuringBacklog(ctx)
			return err
		})
		group.Go(func() error {
			for quarter := 1; quarter <= 4; quarter++ {
				want := size * quarter / 4
				if err := t.board.awaitTally(ctx, "the labels", func(n tally) bool { return n.labelled >= want }); err != nil {
					return err
				}
				labelled = time.Since(t.started)
				t.logf("%d labelled after %.1f s", want, labelled.Seconds())
			}
			return nil
		})
		return group.Wait()
	})
	if err != nil {
		return err
	}
	used, err := cpuUsed()
	if err != nil {
		return err
	}
	t.logf("CPU: %s; requests: %s", used, counted)
	t.record(firstStart, labelled.Seconds())
	t.record(backlogFailure, failure.Seconds())
	return nil
}

// failDuringBacklog breaks a Stack that has been answered and one that is still waiting, and returns the slower answer.
func (t *trial) failDuringBacklog(ctx context.Context) (time.Duration, error) {
	if err := t.board.awaitTally(ctx, "the first answers", func(n tally) bool { return n.answered >= n.present/20 }); err != nil {
		return 0, err
	}
	answered, waiting := -1, -1
	for app := range t.cluster.layout.Stacks {
		if a := t.board.answerOf(app); a.healthy() {
			answered = app
		} else if a.health == "" {
			waiting = app
		}
	}
	if answered < 0 || waiting < 0 {
		return 0, errors.New("the first start had no moment with both a healthy Stack and one without a status")
	}
	took := make([]time.Duration, 2)
	group, ctx := errgroup.WithContext(ctx)
	for i, app := range []int{answered, waiting} {
		group.Go(func() (err error) {
			took[i], _, err = t.breakAndRepair(ctx, app, 0)
			return err
		})
	}
	err := group.Wait()
	return slices.Max(took), err
}

// restart times a start with nothing to change.
func (t *trial) restart(ctx context.Context) error {
	var took time.Duration
	counted, err := t.cluster.countRequests(func() error {
		return t.withProcess(ctx, true, func(ctx context.Context) error {
			synced, err := t.awaitSynced(ctx)
			if err != nil {
				return err
			}
			took = synced.Sub(t.started)
			return sleep(ctx, lateWrites)
		})
	})
	if err != nil {
		return err
	}
	t.logf("requests: %s", counted)
	t.record(restart, took.Seconds())
	t.record(restartWrites, float64(counted.writes()))
	return nil
}
