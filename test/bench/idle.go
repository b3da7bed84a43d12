package main

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	sampleInterval = 20 * time.Millisecond
	// A process is idle once it has used less than its allowance of CPU in idleSpan.
	idleSpan       = 500 * time.Millisecond
	controllerIdle = idleSpan / 20
	serverIdle     = idleSpan / 5
)

// awaitCalm keeps what the servers still have to do after a load out of the next measure.
func (c *cluster) awaitCalm(ctx context.Context) error {
	for _, pid := range c.PIDs {
		if _, err := awaitIdle(ctx, pid, serverIdle); err != nil {
			return err
		}
	}
	return nil
}

// awaitIdle returns when the process went idle.
func awaitIdle(ctx context.Context, pid int, allowance time.Duration) (time.Time, error) {
	var samples []cpuSample
	err := wait.PollUntilContextTimeout(ctx, sampleInterval, patience, true, func(context.Context) (bool, error) {
		used, err := cpuTime(pid)
		samples = sinceBusy(append(samples, cpuSample{time.Now(), used}), allowance)
		return time.Since(samples[0].at) >= idleSpan, err
	})
	if err != nil {
		return time.Time{}, fmt.Errorf("waiting for process %d to go idle: %w", pid, err)
	}
	return samples[0].at, nil
}

type cpuSample struct {
	at   time.Time
	used time.Duration
}

// sinceBusy keeps the samples after which less than the allowance was used.
func sinceBusy(samples []cpuSample, allowance time.Duration) []cpuSample {
	for samples[len(samples)-1].used-samples[0].used >= allowance {
		samples = samples[1:]
	}
	return samples
}
