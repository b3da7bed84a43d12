// Command baseline is the textbook controller that the benchmark measures Vitals against:
// stock informers over protobuf, one workqueue, and kstatus for the verdict.
package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned"
)

// These are Vitals' defaults. Importing them would add Vitals' packages to this program's memory.
const (
	workers = 8
	qps     = 300
	burst   = 600
)

func main() {
	kubeconfig := flag.String("kubeconfig", "", "The kubeconfig file")
	address := flag.String("http-address", "127.0.0.1:8080", "Where to serve /readyz")
	flag.Parse()
	if err := run(*kubeconfig, *address); err != nil {
		fmt.Fprintln(os.Stderr, "baseline:", err)
		os.Exit(1)
	}
}

func run(kubeconfig, address string) error {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	config.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(qps, burst)
	vitals, err := versioned.NewForConfig(config)
	if err != nil {
		return err
	}
	protobuf := rest.CopyConfig(config)
	protobuf.ContentType = runtime.ContentTypeProtobuf
	kube, err := kubernetes.NewForConfig(protobuf)
	if err != nil {
		return err
	}
	c, err := newController(kube, vitals)
	if err != nil {
		return err
	}

	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !c.synced() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})}
	defer server.Close()
	go func() { _ = server.Serve(listener) }() // It returns once it is closed.

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c.run(ctx)
	return nil
}
