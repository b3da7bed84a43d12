//go:build e2e

package harness

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
)

// proxied returns a proxy, and the Secrets of a new namespace through it and directly.
func proxied(t *testing.T) (proxy *Proxy, through, direct typedcorev1.SecretInterface) {
	t.Parallel()
	ns, proxy := env.Namespace(t), env.Proxy(t)
	client := kubernetes.NewForConfigOrDie(proxy.Config(env.Cluster.Config()))
	return proxy, client.CoreV1().Secrets(ns), env.Kube.CoreV1().Secrets(ns)
}

func create(t *testing.T, secrets typedcorev1.SecretInterface, name string) error {
	_, err := secrets.Create(t.Context(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	return err
}

func exists(t *testing.T, secrets typedcorev1.SecretInterface, name string) bool {
	_, err := secrets.Get(t.Context(), name, metav1.GetOptions{})
	if !apierrors.IsNotFound(err) {
		Must(t, err)
	}
	return err == nil
}

func TestProxyInjectsFailures(t *testing.T) {
	proxy, through, direct := proxied(t)
	proxy.SetHook(func(call *Call) { call.Fail(http.StatusConflict) })
	Must(t, equal(apierrors.ReasonForError(create(t, through, "refused")), metav1.StatusReasonConflict))
	Must(t, equal(exists(t, direct, "refused"), false))

	proxy.SetHook(func(call *Call) {
		if call.Verb == "create" && call.Resource == "secrets" && call.Forward() == http.StatusCreated {
			call.Fail(http.StatusInternalServerError)
		}
	})
	Must(t, equal(apierrors.ReasonForError(create(t, through, "lost")), metav1.StatusReasonInternalError))
	Must(t, equal(exists(t, direct, "lost"), true))

	var calls atomic.Int32
	proxy.SetHook(func(call *Call) {
		if calls.Add(1) == 1 {
			call.Fail(http.StatusTooManyRequests)
		}
	})
	Must(t, create(t, through, "retried"))
	Must(t, equal(calls.Load(), 2))
}

func TestProxyBlocksARequest(t *testing.T) {
	proxy, through, direct := proxied(t)
	arrived, release, result := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	proxy.SetHook(func(call *Call) {
		close(arrived)
		call.Block(release)
	})
	go func() { result <- create(t, through, "held") }()
	<-arrived
	Consistently(t, 500*time.Millisecond, "the request is held", func() error { return equal(exists(t, direct, "held"), false) })
	close(release)
	Must(t, <-result)
	Must(t, equal(exists(t, direct, "held"), true))
}

func TestProxyEndsAndExpiresWatches(t *testing.T) {
	proxy, through, direct := proxied(t)
	watcher, err := through.Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
	Must(t, err)
	Must(t, create(t, direct, "seen"))
	Must(t, equal((<-watcher.ResultChan()).Type, watch.Added))
	Must(t, equal(proxy.EndWatches("pods"), 0))
	Must(t, equal(proxy.EndWatches("secrets"), 1))
	if event, open := <-watcher.ResultChan(); open {
		t.Errorf("got %v, want a clean end", event)
	}

	proxy.SetHook((*Call).Expire)
	watcher, err = through.Watch(t.Context(), metav1.ListOptions{})
	Must(t, err)
	defer watcher.Stop()
	Must(t, equal(apierrors.ReasonForError(apierrors.FromObject((<-watcher.ResultChan()).Object)), metav1.StatusReasonExpired))
	_, err = through.List(t.Context(), metav1.ListOptions{})
	Must(t, equal(apierrors.ReasonForError(err), metav1.StatusReasonExpired))
}
