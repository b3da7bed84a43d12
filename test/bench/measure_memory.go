package main

import "context"

// recordMemory is for a process that has just been through a window of changes.
func (t *trial) recordMemory(steady, peak figure) error {
	now, highest, err := memory(t.process.PID())
	if err != nil {
		return err
	}
	t.record(peak, highest)
	t.record(steady, now)
	return nil
}

// withoutStreaming starts the controller as it would on an API server that cannot stream lists.
func (t *trial) withoutStreaming(ctx context.Context) error {
	counted, err := t.cluster.countRequests(func() error {
		return t.withProcess(ctx, false, func(ctx context.Context) error {
			if err := t.settle(ctx); err != nil {
				return err
			}
			if _, err := t.change(ctx); err != nil {
				return err
			}
			return t.recordMemory(steadyRSSListed, peakRSSListed)
		})
	})
	if err == nil {
		t.logf("requests without streaming lists: %s", counted)
	}
	return err
}
