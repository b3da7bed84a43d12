// Command cluster runs the local cluster, with the Vitals CRDs, until it is interrupted.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/kube-vitals/vitals/hack/localcluster"
)

func main() {
	if len(os.Args) > 1 {
		fmt.Fprintln(os.Stderr, "cluster takes no arguments; docs/local-cluster.md lists its settings")
		os.Exit(2)
	}
	if err := run(); err != nil && !errors.Is(err, context.Canceled) {
		fmt.Fprintln(os.Stderr, "cluster:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	cluster, err := localcluster.Start(ctx, localcluster.Options{})
	if err != nil {
		return err
	}
	defer func() {
		fmt.Fprintln(os.Stderr, "Stopping the cluster")
		err = errors.Join(err, cluster.Stop())
	}()
	if err := cluster.InstallCRDs(ctx); err != nil {
		return err
	}

	fmt.Fprintf(os.Stderr, "\nIts logs are in %s. Ctrl-C stops it. To use it from another terminal:\n\n", cluster.Dir())
	fmt.Printf("export KUBECONFIG=%s\n", shellQuote(cluster.KubeconfigPath()))
	fmt.Printf("export PATH=%s:\"$PATH\"\n", shellQuote(filepath.Dir(cluster.KubectlPath())))
	for cluster.Err() == nil {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Second):
		}
	}
	return cluster.Err()
}

func shellQuote(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }
