// Package harness gives end-to-end tests a local cluster, the real programs, and ways to watch
// and disturb them. Functions that take a test fail it on error and clean up when it ends; those
// that take a context are for TestMain.
package harness

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	"github.com/kube-vitals/vitals/hack/localcluster"
	"github.com/kube-vitals/vitals/pkg/generated/clientset/versioned"
)

// Env is a cluster with an administrator's clients.
type Env struct {
	Cluster *localcluster.Cluster
	Kube    kubernetes.Interface
	Dynamic dynamic.Interface
	Vitals  versioned.Interface
	// Root is the checkout. Commands run there, so that tests can name files such as examples/shop.yaml.
	Root string

	options localcluster.Options
}

// Start starts an empty cluster, always with an audit log. The caller must call Stop.
func Start(ctx context.Context, options localcluster.Options) (*Env, error) {
	root, err := localcluster.RepoRoot()
	if err != nil {
		return nil, err
	}
	options.Audit = true
	cluster, err := localcluster.Start(ctx, options)
	if err != nil {
		return nil, err
	}
	e := &Env{Cluster: cluster, Root: root, options: options}
	var kubeErr, dynamicErr, vitalsErr error
	e.Kube, kubeErr = kubernetes.NewForConfig(cluster.Config())
	e.Dynamic, dynamicErr = dynamic.NewForConfig(cluster.Config())
	e.Vitals, vitalsErr = versioned.NewForConfig(cluster.Config())
	if err := errors.Join(kubeErr, dynamicErr, vitalsErr); err != nil {
		return nil, errors.Join(err, e.Stop())
	}
	return e, nil
}

// New starts an empty cluster for one test.
func New(t testing.TB, options localcluster.Options) *Env {
	t.Helper()
	if options.Logf == nil {
		options.Logf = t.Logf
	}
	e, err := Start(t.Context(), options)
	Must(t, err)
	t.Cleanup(func() { Must(t, e.Stop()) })
	return e
}

// Stop stops the cluster. It is an error if one of its programs had died.
func (e *Env) Stop() error { return errors.Join(e.Cluster.Err(), e.Cluster.Stop()) }

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// Namespace creates a namespace that is ready for pods, and starts to delete it when the test ends.
func (e *Env) Namespace(t testing.TB) string {
	t.Helper()
	prefix := notInNames.ReplaceAllString(strings.ToLower(t.Name()), "-")
	prefix = strings.Trim(prefix[:min(len(prefix), 40)], "-")
	namespaces := e.Kube.CoreV1().Namespaces()
	created, err := namespaces.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: prefix + "-"}}, metav1.CreateOptions{})
	Must(t, err)
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), Timeout)
		defer cancel()
		// The test may have deleted the namespace, or stopped the API server.
		if err := namespaces.Delete(ctx, created.Name, metav1.DeleteOptions{}); err != nil {
			t.Logf("Not deleting namespace %s: %v", created.Name, err)
		}
	})
	if !e.options.NoControllerManager {
		Eventually(t, "the default service account exists", func() error {
			_, err := e.Kube.CoreV1().ServiceAccounts(created.Name).Get(t.Context(), "default", metav1.GetOptions{})
			return err
		})
	}
	return created.Name
}
