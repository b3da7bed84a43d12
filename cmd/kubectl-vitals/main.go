// Command kubectl-vitals is the kubectl plugin: is it ready, and if not, why?
package main

import (
	"context"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // The auth providers that kubectl has.
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/internal/cli"
)

func main() {
	// Failed requests show in the verdicts. client-go's own log would tear the live display.
	klog.SetLogger(logr.Discard())
	os.Exit(cli.Run(context.Background(), os.Args, genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}
