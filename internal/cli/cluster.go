package cli

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"

	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/clusterrules"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/version"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// fallbackHost is where kubectl's flags point when nothing names a cluster.
const fallbackHost = "http://localhost:8080"

// cluster is the cluster that kubectl's flags select.
type cluster struct {
	host    string
	clients observe.Clients
	// namespace is empty for all of them.
	namespace string
	rules     *health.Rules
}

// newCluster makes no request.
func (a *app) newCluster(allNamespaces bool) (*cluster, error) {
	config, err := a.kube.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	if raw, err := a.kube.ToRawKubeConfigLoader().RawConfig(); err == nil && len(raw.Clusters) == 0 && *a.kube.APIServer == "" && config.Host == fallbackHost {
		return nil, errors.New("no cluster is configured; set --kubeconfig or KUBECONFIG, or judge files with check -f")
	}
	// There are a few requests for each kind, and the API server has its own fairness.
	config.QPS = -1
	config.UserAgent = "kubectl-vitals/" + version.String()
	config.WarningHandler = rest.NoWarnings{}
	c := &cluster{host: config.Host}
	if c.clients, err = observe.NewClients(config); err != nil || allNamespaces {
		return c, err
	}
	if c.namespace, _, err = a.kube.ToRawKubeConfigLoader().Namespace(); err != nil {
		return nil, err
	}
	if len(validation.IsDNS1123Label(c.namespace)) > 0 {
		return nil, fmt.Errorf("%q is not a valid name for a namespace", c.namespace)
	}
	return c, nil
}

// connect resolves the targets' types and reads the cluster's HealthRules, which the given ones replace by name.
func (a *app) connect(ctx context.Context, c *cluster, targets []target.Target, given []*v1alpha1.HealthRule) error {
	stored, err := clusterrules.Read(observe.NewSnapshot(ctx, c.clients, true))
	if apierrors.IsForbidden(err) {
		a.warn("you may not list the cluster's HealthRules, so they are not applied")
	} else if err != nil {
		return c.unreachable(err)
	}

	rules := slices.Clone(given)
	for _, rule := range stored {
		if !slices.ContainsFunc(given, func(r *v1alpha1.HealthRule) bool { return r.Name == rule.Name }) {
			rules = append(rules, rule)
		}
	}
	c.rules = health.NewRules(rules...)
	return target.Resolve(ctx, c.clients.Typed.Discovery(), targets, a.warn)
}

func (c *cluster) unreachable(err error) error {
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err // Which request it was does not matter.
	}
	if apierrors.IsUnauthorized(err) {
		return fmt.Errorf("the cluster at %s does not accept your credentials: %w", c.host, err)
	}
	hint := ""
	if c.host == fallbackHost {
		hint = " (the default when the kubeconfig has no current context)"
	}
	return fmt.Errorf("cannot read from the cluster at %s%s: %w", c.host, hint, err)
}

// witness notes the failed reads that verdicts only show as Unknown.
type witness struct {
	observe.Source

	mu sync.Mutex
	// disconnected is a request that did not get through to the API server.
	disconnected error
	// pending are the answers that watches still owe.
	pending []*observe.PendingError
}

func (w *witness) Resolve(kind schema.GroupVersionKind) (observe.Resource, error) {
	resource, err := w.Source.Resolve(kind)
	w.note(err)
	return resource, err
}

func (w *witness) Read(q observe.Query) ([]*health.Object, error) {
	objects, err := w.Source.Read(q)
	w.note(err)
	return objects, err
}

func (w *witness) note(err error) {
	if err == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if pending, ok := errors.AsType[*observe.PendingError](err); ok {
		w.pending = append(w.pending, pending)
	} else if errors.As(err, new(*url.Error)) || apierrors.IsUnauthorized(err) {
		w.disconnected = err
	}
}
