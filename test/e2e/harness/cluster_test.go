//go:build e2e

package harness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/hack/localcluster"
)

func TestControllerManagerDoesItsJobs(t *testing.T) {
	t.Parallel()
	ns := env.Namespace(t)
	job := Job("brief", "shop/migrate:1", 1)
	job.Spec.TTLSecondsAfterFinished = new(int32(0))
	env.ApplyObjects(t, ns, job)
	Eventually(t, "the finished Job and its pod are collected", prints(t, "", "get", "-n", ns, "jobs,pods", "-o=name"))

	env.MustKubectl(t, "create", "-n", ns, "quota", "one", "--hard=pods=1")
	Eventually(t, "the quota is counted", prints(t, "0", "get", "-n", ns, "quota", "one", "-o=jsonpath={.status.used.pods}"))
	env.ApplyObjects(t, ns, Deployment("web", "shop/web:1", 2))
	env.MustKubectl(t, "wait", "-n", ns, "--for=condition=ReplicaFailure", "deployment/web")

	env.MustKubectl(t, "delete", "namespace", ns, "--timeout=90s")
}

// This test stops the shared cluster, so it must not be parallel.
func TestOutagesKeepDataAndNodes(t *testing.T) {
	ns := env.Namespace(t)
	env.ApplyObjects(t, ns, Deployment("loop", "shop/crash:1", 1))
	for name, outage := range map[string]struct {
		stop  func()
		start func(context.Context) error
	}{
		"apiserver": {env.Cluster.StopAPIServer, env.Cluster.StartAPIServer},
		"etcd":      {env.Cluster.StopEtcd, env.Cluster.StartEtcd},
	} {
		restarts := env.WaitPod(t, ns, "loop", inState("CrashLoopBackOff")).Status.ContainerStatuses[0].RestartCount
		outage.stop()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		_, err := env.Kube.CoreV1().Namespaces().Get(ctx, ns, metav1.GetOptions{})
		cancel()
		if err == nil {
			t.Errorf("a read succeeded without %s", name)
		}
		Must(t, outage.start(t.Context()))

		env.ApplyObjects(t, ns, Deployment(name, "shop/web:1", 1))
		env.WaitPod(t, ns, name, inState("Ready"))
		env.WaitPod(t, ns, "loop", func(pod *corev1.Pod) bool { return pod.Status.ContainerStatuses[0].RestartCount > restarts })
		Must(t, prints(t, "True True True", "get", "nodes", `-o=jsonpath={.items[*].status.conditions[?(@.type=="Ready")].status}`)())
	}
}

// footprint is what a cluster must not leave behind.
type footprint struct {
	Dir  string
	PIDs map[string]int
}

func (f footprint) gone() error {
	for name, pid := range f.PIDs {
		// ps fails for a process that does not exist. A zombie is dead too.
		state, err := exec.Command("ps", "-o", "stat=", "-p", strconv.Itoa(pid)).Output()
		if errors.Is(err, exec.ErrNotFound) {
			return err
		}
		if err == nil && !strings.HasPrefix(strings.TrimSpace(string(state)), "Z") {
			return fmt.Errorf("%s (%d) is running", name, pid)
		}
	}
	if _, err := os.Stat(f.Dir); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists", f.Dir)
	}
	return nil
}

var bare = localcluster.Options{NoControllerManager: true, NoScheduler: true, NoKWOK: true}

// playOwner starts a cluster, reports it, and never stops it.
func playOwner() error {
	cluster, err := localcluster.Start(context.Background(), bare)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(os.Stdout).Encode(footprint{cluster.Dir(), cluster.PIDs()}); err != nil {
		return err
	}
	time.Sleep(Timeout)
	return errors.New("the test did not kill this process")
}

func TestKilledOwnerLeavesNothing(t *testing.T) {
	owner := exec.CommandContext(t.Context(), os.Args[0], "play-owner")
	owner.Stderr = t.Output()
	stdout, err := owner.StdoutPipe()
	Must(t, err)
	Must(t, owner.Start())
	var f footprint
	Must(t, json.NewDecoder(stdout).Decode(&f))
	Must(t, equal(len(f.PIDs), 2))
	if err := f.gone(); err == nil || !strings.Contains(err.Error(), "is running") {
		t.Errorf("the cluster is not seen to run: %v", err)
	}
	Must(t, owner.Process.Kill())
	_ = owner.Wait()
	Eventually(t, "the cluster is gone", f.gone)
}

func TestBareClusterTakesPodsAndStops(t *testing.T) {
	var f footprint
	t.Run("run", func(t *testing.T) {
		own := New(t, bare)
		f = footprint{own.Cluster.Dir(), own.Cluster.PIDs()}
		own.MustKubectl(t, "run", "-n", own.Namespace(t), "web", "--image=shop/web:1")
	})
	Must(t, equal(len(f.PIDs), 2))
	Must(t, f.gone())
}

func TestFailedStartNamesTheCause(t *testing.T) {
	options := bare
	options.APIServerFlags, options.Logf = []string{"--no-such-flag"}, t.Logf
	_, err := Start(t.Context(), options)
	if err == nil || !strings.Contains(err.Error(), "unknown flag: --no-such-flag") {
		t.Fatalf("got %v, want the API server's complaint", err)
	}
}
