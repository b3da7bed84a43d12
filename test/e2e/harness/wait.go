package harness

import (
	"context"
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Timeout bounds each wait. It is generous, as only a failing test pays for it.
const Timeout = 90 * time.Second

const pollInterval = 50 * time.Millisecond

// Eventually waits until check returns nil. Its error should describe the state that it saw.
func Eventually(t testing.TB, what string, check func() error) {
	t.Helper()
	EventuallyWithin(t, Timeout, what, check)
}

// EventuallyWithin is Eventually with a timeout of its own.
func EventuallyWithin(t testing.TB, timeout time.Duration, what string, check func() error) {
	t.Helper()
	Must(t, poll(t.Context(), timeout, what, check))
}

// Consistently fails the test as soon as check returns an error during the period.
func Consistently(t testing.TB, period time.Duration, what string, check func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(pollInterval) {
		elapsed := time.Since(start)
		if err := check(); err != nil {
			t.Fatalf("expected for %s that %s; after %s: %v", period, what, elapsed.Round(time.Millisecond), err)
		}
		if elapsed >= period {
			return
		}
	}
}

func poll(ctx context.Context, timeout time.Duration, what string, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	for {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("gave up waiting until %s (%w); last seen: %w", what, ctx.Err(), err)
		case <-time.After(pollInterval):
		}
	}
}

// WaitStack returns the Stack once its status is of its current generation and the predicate holds.
func (e *Env) WaitStack(t testing.TB, namespace, name string, predicate func(*v1alpha1.Stack) bool) *v1alpha1.Stack {
	t.Helper()
	var stack *v1alpha1.Stack
	Eventually(t, fmt.Sprintf("Stack %s/%s is as expected", namespace, name), func() (err error) {
		stack, err = e.Vitals.VitalsV1alpha1().Stacks(namespace).Get(t.Context(), name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if stack.Status.ObservedGeneration == stack.Generation && predicate(stack) {
			return nil
		}
		stack.ManagedFields = nil
		return Saw(stack)
	})
	return stack
}

// HasHealth is a predicate for WaitStack.
func HasHealth(health v1alpha1.Health) func(*v1alpha1.Stack) bool {
	return func(stack *v1alpha1.Stack) bool { return stack.Status.Health == health }
}

// Saw returns an error that shows state as YAML, for a check to return.
func Saw(state any) error {
	text, err := yaml.Marshal(state)
	if err != nil {
		return err
	}
	return fmt.Errorf("\n%s", text)
}
