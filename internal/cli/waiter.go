package cli

import (
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/kube-vitals/vitals/internal/cli/assess"
	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/cli/target"
	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

const (
	// tick is how often clocks are read while nothing changes. It costs no request.
	tick = 500 * time.Millisecond
	// settle batches the changes that follow one another closely.
	settle = 20 * time.Millisecond
	// typePoll is how often discovery is asked for a type whose group is not known, and so cannot be watched for.
	typePoll = 2 * time.Second
	// connectPatience lets a wait begin during a restart, yet soon reports an address that is wrong.
	connectPatience = 30 * time.Second
)

// connectPatiently retries the failures that a restarting API server causes.
func (a *app) connectPatiently(ctx context.Context, c *cluster, targets []target.Target, rules []*v1alpha1.HealthRule) error {
	giveUp := time.Now().Add(connectPatience)
	err := a.connect(ctx, c, targets, rules)
	for mayPass(err) && time.Now().Before(giveUp) {
		a.warn(err.Error() + "; trying again")
		if !pause(ctx, tick) {
			break
		}
		if next := a.connect(ctx, c, targets, rules); !errors.Is(next, context.DeadlineExceeded) {
			err = next
		}
	}
	return err
}

func mayPass(err error) bool {
	return utilnet.IsConnectionRefused(err) || utilnet.IsConnectionReset(err) || utilnet.IsProbableEOF(err) ||
		apierrors.IsServiceUnavailable(err) || apierrors.IsTooManyRequests(err) || apierrors.IsInternalError(err)
}

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// ending is how a wait ends.
type ending int

const (
	undecided ending = iota
	passed
	failed
	refused
	timedOut
)

// waiter judges the targets whenever a watch has news, until there is an ending.
type waiter struct {
	app      *app
	cluster  *cluster
	targets  []target.Target
	follower *assess.Follower
	began    time.Time
	grace    time.Duration

	// interrupted means that a watch has failed, and may still be catching up.
	interrupted    bool
	forbiddenSince time.Time
	resolvedAt     time.Time
}

func (w *waiter) run(ctx context.Context) ([]report.Node, ending) {
	watching, stop := context.WithCancel(context.WithoutCancel(ctx))
	news := make(chan struct{}, 1)
	hub := observe.NewHub(watching, w.cluster.clients, observe.HubOptions{
		PerNamespace: w.cluster.namespace != "",
		Notify: func(observe.Reader, bool) {
			select {
			case news <- struct{}{}:
			default:
			}
		},
	})
	defer hub.Wait()
	defer stop()

	for w.resolvedAt = time.Now(); ; {
		w.resolveTypes(ctx)
		start := time.Now()
		nodes, end := w.round(ctx, hub, start)
		if end != undecided {
			return nodes, end
		}
		// Resting as long as a round took keeps a busy cluster from taking a whole core.
		pause(ctx, max(settle, time.Since(start)))
		select {
		case <-news:
		case <-time.After(tick):
		case <-ctx.Done():
			return nodes, timedOut
		}
	}
}

func (w *waiter) resolveTypes(ctx context.Context) {
	if time.Since(w.resolvedAt) >= typePoll {
		// The target shows as not served, and the next poll tries again.
		_ = target.Resolve(ctx, w.cluster.clients.Typed.Discovery(), w.targets, w.app.warn)
		w.resolvedAt = time.Now()
	}
}

func (w *waiter) round(ctx context.Context, hub *observe.Hub, now time.Time) ([]report.Node, ending) {
	if deadline, ok := ctx.Deadline(); ok && now.After(deadline) {
		now = deadline // No check's own timeout may run out together with the wait's.
	}
	session := hub.Open(observe.Reader{Name: "wait"})
	defer session.Close()
	// Watches stay for the whole wait, since one that starts again has forgotten the Jobs that went.
	session.Keep()

	nodes, syncing := w.judge(session, now)
	if report.Worst(nodes) == v1alpha1.Healthy && w.interrupted {
		nodes, syncing = w.judge(session.Fresh(ctx), now)
	}
	worst := report.Worst(nodes)
	if syncing && worst != v1alpha1.Healthy {
		// Causes may be missing, and it is only a moment.
		return nodes, undecided
	}
	w.app.progress.Show(nodes, now.Sub(w.began))

	// Rights may be granted by the same release, a moment later.
	if !slices.ContainsFunc(nodes, func(n report.Node) bool { return n.Health == v1alpha1.Unknown && n.Reason == v1alpha1.ReasonForbidden }) {
		w.forbiddenSince = time.Time{}
	} else if w.forbiddenSince.IsZero() {
		w.forbiddenSince = now
	}
	switch {
	case worst == v1alpha1.Healthy:
		return nodes, passed
	case worst == v1alpha1.Unhealthy:
		return nodes, failed
	case !w.forbiddenSince.IsZero() && now.Sub(w.forbiddenSince) >= w.grace:
		return nodes, refused
	}
	return nodes, undecided
}

func (w *waiter) judge(from observe.Source, now time.Time) (nodes []report.Node, syncing bool) {
	source := &witness{Source: from}
	nodes = w.follower.Round(w.app.judge(source, w.cluster.rules, now), w.targets)
	for _, pending := range source.pending {
		w.interrupted = w.interrupted || pending.Err != nil
		syncing = syncing || pending.Err == nil && now.Sub(pending.Since) < observe.Patience
	}
	return nodes, syncing
}
