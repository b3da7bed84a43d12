package main

import (
	"context"
	"log"
	"slices"
	"time"
)

// bench decides what is measured when.
type bench struct {
	*settings
	cluster *cluster
	// programs is the folder of the built programs.
	programs string
	results  results
}

func (b *bench) fullLoad() layout { return layout{Stacks: b.size} }

func (b *bench) record(controller string, f figure, value float64) {
	b.results.add(controller, f, value)
	log.Printf("  %-8s %s: %s", controller, f.name, f.format(value))
}

func (b *bench) run(ctx context.Context) (err error) {
	start := time.Now()
	defer func() {
		if err != nil {
			b.cluster.layout = layout{} // Some pods may have been left crashing.
		}
		log.Printf("The run took %s", time.Since(start).Round(time.Second))
	}()
	if err := b.cluster.load(ctx, b.fullLoad()); err != nil {
		return err
	}
	order := slices.Clone(b.controllers)
	for round := range b.rounds {
		for _, controller := range order {
			log.Printf("Round %d of %d: %s with %s", round+1, b.rounds, controller, b.fullLoad())
			if err := b.round(ctx, controller); err != nil {
				return err
			}
		}
		// Going first must not always fall to the same one.
		slices.Reverse(order)
	}
	if b.rounds == 0 || !b.wants(measureScale) {
		return nil
	}
	for _, l := range []layout{{b.size, true}, {b.size / 10, true}, {b.size / 10, false}} {
		for _, controller := range b.controllers {
			if err := b.scale(ctx, controller, l); err != nil {
				return err
			}
		}
	}
	return nil
}

// round takes one of each figure at the full load, from as few starts of the controller as it can.
func (b *bench) round(ctx context.Context, controller string) (err error) {
	if b.wants(measurePlugin) {
		if err := b.timeListing(ctx, controller); err != nil || len(b.measures) == 1 {
			return err
		}
	}
	restored := false
	if b.wants(measureStart) {
		err = b.cluster.resetStacks(ctx)
	} else {
		restored, err = b.cluster.restoreStacks(ctx, controller)
	}
	if err != nil {
		return err
	}
	return b.withTrial(ctx, controller, func(ctx context.Context, t *trial) error {
		if err := t.withProcess(ctx, true, func(ctx context.Context) error { return t.mainProcess(ctx, restored) }); err != nil {
			return err
		}
		if b.wants(measureRestart) {
			if err := t.restart(ctx); err != nil {
				return err
			}
		}
		if b.wants(measureMemory) {
			return t.withoutStreaming(ctx)
		}
		return nil
	})
}

func (t *trial) mainProcess(ctx context.Context, restored bool) error {
	for _, step := range []struct {
		wanted bool
		run    func(context.Context) error
	}{
		{t.wants(measureStart), t.firstStart},
		{true, t.settle},
		{!restored, func(ctx context.Context) error { return t.cluster.saveStacks(ctx, t.controller) }},
		{t.wants(measureQuiet), t.quiet},
		{t.wants(measureLatency, measureScale, measureMemory), t.latency},
		{t.wants(measureMemory), func(context.Context) error { return t.recordMemory(steadyRSS, peakRSS) }},
		{t.wants(measureFlap), t.flap},
	} {
		if step.wanted {
			if err := step.run(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// scale takes all rounds of the CPU per change at another load, from one start.
func (b *bench) scale(ctx context.Context, controller string, l layout) error {
	if err := b.cluster.load(ctx, l); err != nil {
		return err
	}
	log.Printf("CPU per change: %s with %s", controller, l)
	if _, err := b.cluster.restoreStacks(ctx, controller); err != nil {
		return err
	}
	return b.withTrial(ctx, controller, func(ctx context.Context, t *trial) error {
		return t.withProcess(ctx, true, func(ctx context.Context) error {
			if err := t.settle(ctx); err != nil {
				return err
			}
			for range b.rounds {
				if _, err := t.changeAndRecordCPU(ctx); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
