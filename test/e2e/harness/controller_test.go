//go:build e2e

package harness

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// playController stands in for the controller, so that these tests are of the harness alone.
func playController() error {
	address := flag.String("http-address", "", "")
	flag.Parse()
	if err := playPod(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		return err
	}
	go func() {
		_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprint(w, "# TYPE stacks gauge\n"+`stacks{team="a b"} 3`+"\n")
		}))
	}()
	<-ctx.Done()
	return nil
}

func TestControllerLifecycle(t *testing.T) {
	defer func(original func() (string, error)) { ControllerBinary = original }(ControllerBinary)
	ControllerBinary = os.Executable
	options := ControllerOptions{Namespace: env.Namespace(t), ServiceAccount: "default"}
	first, second := env.StartController(t, options), env.StartController(t, options)

	first.WaitLog(t, first.User)
	Must(t, equal(first.Metrics(t)[`stacks{team="a b"}`], 3))
	first.Signal(syscall.SIGTERM)
	Must(t, equal(first.Wait(t), 0))
	second.Kill()
	Must(t, equal(second.Wait(t), -1))

	options.Flags = []string{"--no-such-flag"}
	if _, err := env.RunController(t.Context(), options); err == nil || !strings.Contains(err.Error(), "exited with code 2") {
		t.Errorf("got %v, want the exit reported", err)
	}
}
