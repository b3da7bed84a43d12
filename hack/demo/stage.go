package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kube-vitals/vitals/hack/localcluster"
	"github.com/kube-vitals/vitals/hack/localcluster/process"
	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// stage is where the story plays.
type stage struct {
	root       string
	cluster    *localcluster.Cluster
	controller *process.Process
}

type step func(context.Context) error

func say(text string) {
	if report.ScreenOf(os.Stdout).Colour {
		fmt.Printf("\n\x1b[1m# %s\x1b[0m\n", text)
	} else {
		fmt.Printf("\n# %s\n", text)
	}
}

func tell(text string) step {
	return func(context.Context) error {
		say(text)
		return nil
	}
}

// command runs kubectl so that it finds this checkout's plugin.
func (s stage) command(ctx context.Context, args string) *exec.Cmd {
	cmd := s.cluster.Kubectl(ctx, strings.Fields(args)...)
	cmd.Dir = s.root
	cmd.Env = append(cmd.Env, "PATH="+filepath.Join(s.root, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

// kubectl shows a command and runs it. It must end with the given exit code.
func (s stage) kubectl(want int, args string) step {
	return func(ctx context.Context) error {
		fmt.Printf("\n$ kubectl %s\n", args)
		cmd := s.command(ctx, args)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
			return err
		}
		if got := cmd.ProcessState.ExitCode(); got != want {
			return fmt.Errorf("kubectl %s ended with exit code %d, not %d", args, got, want)
		} else if got != 0 {
			fmt.Printf("[exit code %d]\n", got)
		}
		return nil
	}
}

// see waits, silently, until the controller and the plugin both give the shop this health and these words.
func (s stage) see(health v1alpha1.Health, words string) step {
	return func(ctx context.Context) error {
		var mismatch error
		err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
			select {
			case <-s.controller.Done():
				return false, fmt.Errorf("the controller ended with exit code %d", s.controller.ExitCode())
			default:
			}
			mismatch = errors.Join(s.controllerSays(ctx, health, words), s.pluginSays(ctx, health, words))
			return mismatch == nil, nil
		})
		if err != nil {
			return fmt.Errorf("the shop did not turn %s with %q: %w", health, words, errors.Join(err, mismatch))
		}
		return nil
	}
}

func (s stage) controllerSays(ctx context.Context, health v1alpha1.Health, words string) error {
	var stack v1alpha1.Stack
	if err := s.read(ctx, "get stack/shop -n shop -o json", &stack); err != nil {
		return err
	}
	ready, label := meta.FindStatusCondition(stack.Status.Conditions, v1alpha1.ConditionReady), stack.Labels[v1alpha1.LabelStatus]
	if stack.Status.Health != health || label != strings.ToLower(string(health)) || ready == nil || !strings.Contains(ready.Message, words) {
		return fmt.Errorf("the Stack has the health %q, the label %q and the condition %v", stack.Status.Health, label, ready)
	}
	return nil
}

func (s stage) pluginSays(ctx context.Context, health v1alpha1.Health, words string) error {
	var verdicts struct{ Items []report.Node }
	if err := s.read(ctx, "vitals check stack/shop -n shop -o json", &verdicts); err != nil {
		return err
	}
	if items := verdicts.Items; len(items) != 1 || items[0].Health != health || !strings.Contains(items[0].Message, words) {
		return fmt.Errorf("the plugin says %v", items)
	}
	return nil
}

// read decodes a command's output, whatever its exit code.
func (s stage) read(ctx context.Context, args string, into any) error {
	var stderr strings.Builder
	cmd := s.command(ctx, args)
	cmd.Stderr = &stderr
	output, runErr := cmd.Output()
	if err := json.Unmarshal(output, into); err != nil {
		return fmt.Errorf("kubectl %s: %w: %s", args, errors.Join(runErr, err), &stderr)
	}
	return nil
}
