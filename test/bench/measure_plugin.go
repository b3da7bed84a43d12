package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// timeListing times the plugin for Vitals, and for the baseline the kubectl command that fetches the same objects.
func (b *bench) timeListing(ctx context.Context, controller string) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	if err := b.cluster.awaitCalm(ctx); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, b.cluster.Kubectl, "get", "deploy,rs,pods", "-A", "-o", "json")
	if controller == vitals {
		cmd = exec.CommandContext(ctx, filepath.Join(b.programs, plugin), "check", "-A")
	}
	cmd.Env = append(os.Environ(), "KUBECONFIG="+b.cluster.Kubeconfig, "KUBECACHEDIR="+b.cluster.path(controller+"-cache"), "KUBERC=off")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	start := time.Now()
	// The plugin exits with 0 only if it found workloads, and all are healthy.
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	b.record(controller, listing, time.Since(start).Seconds())
	return nil
}
