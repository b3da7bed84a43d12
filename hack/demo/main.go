// Command demo breaks and repairs a small shop on the local cluster, with the programs in bin/.
// It exits with 0 only if it saw each state that it tells of.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/kube-vitals/vitals/hack/localcluster"
	"github.com/kube-vitals/vitals/hack/localcluster/process"
)

func main() {
	if len(os.Args) > 1 {
		fmt.Fprintln(os.Stderr, "demo takes no arguments; docs/local-cluster.md lists the cluster's settings")
		os.Exit(2)
	}
	// A reader that has gone, such as head, must not cut the clean-up short either.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	switch err := run(ctx); {
	case err == nil:
		fmt.Println(`Done. "make cluster" starts a cluster to play with.`)
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "demo: interrupted")
		os.Exit(130)
	default:
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) (err error) {
	root, err := localcluster.RepoRoot()
	if err != nil {
		return err
	}
	for _, program := range []string{"vitals-controller", "kubectl-vitals"} {
		if _, err := os.Stat(filepath.Join(root, "bin", program)); err != nil {
			return fmt.Errorf(`%w; "make demo" builds it`, err)
		}
	}

	say("Starting a Kubernetes control plane with simulated nodes. Your kubeconfig is not used.")
	cluster, err := localcluster.Start(ctx, localcluster.Options{Logf: func(format string, args ...any) { fmt.Printf(format+"\n", args...) }})
	if err != nil {
		return err
	}
	defer func() {
		say("Stopping the cluster and removing its files.")
		err = errors.Join(err, cluster.Err(), cluster.Stop())
	}()
	if err := cluster.InstallCRDs(ctx); err != nil {
		return err
	}

	fmt.Println("Starting the Vitals controller")
	command := exec.Command(filepath.Join(root, "bin", "vitals-controller"), "--kubeconfig", cluster.KubeconfigPath(), "--http-address=")
	controller, err := process.Start(command, filepath.Join(cluster.Dir(), "vitals-controller.log"))
	if err != nil {
		return err
	}
	defer controller.Terminate(5 * time.Second)

	s := stage{root: root, cluster: cluster, controller: controller}
	for _, step := range s.story() {
		if err := step(ctx); err != nil {
			return fmt.Errorf("%w\nThe controller's log ends:\n%s", err, controller.LogTail(20))
		}
	}
	return nil
}
