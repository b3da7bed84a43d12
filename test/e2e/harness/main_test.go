//go:build e2e

package harness

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/kube-vitals/vitals/hack/localcluster"
)

var env *Env

// The test binary doubles as the programs that the tests need, chosen by its first argument.
var roles = map[string]func() error{"play-pod": playPod, "play-owner": playOwner, "--http-address": playController}

func TestMain(m *testing.M) {
	run := func() error { return runTests(m) }
	if len(os.Args) > 1 {
		if name, _, _ := strings.Cut(os.Args[1], "="); roles[name] != nil {
			run = roles[name]
		}
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) (err error) {
	if env, err = Start(context.Background(), localcluster.Options{}); err != nil {
		return err
	}
	code := m.Run()
	if err := env.Stop(); err != nil || code == 0 {
		return err
	}
	return fmt.Errorf("the tests ended with code %d", code)
}

// equal returns a check's error unless got is want.
func equal[T comparable](got, want T) error {
	if got != want {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

// prints returns a check that kubectl prints exactly want.
func prints(t *testing.T, want string, args ...string) func() error {
	return func() error {
		result := env.Kubectl(t, args...)
		if result.ExitCode != 0 || result.Stdout != want {
			return fmt.Errorf("want %q, got %s", want, result)
		}
		return nil
	}
}
