package observe

import (
	"context"
	"errors"
	"reflect"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

// quickestRestart is a pause between requests that is long enough to hide a restart of the API server.
const quickestRestart = 500 * time.Millisecond

// requests makes one informer's lists and watches. It tracks their health and
// retries them itself: a reflector reports nothing while the API server is down,
// keeps saying that it has synced, and backs off for up to a minute.
type requests struct {
	from endpoint
	// transform is the informer's, applied to each page of a list.
	transform cache.TransformFunc
	// succeeded is called when a watch has been opened, and failed when a request will be retried.
	succeeded func(context.Context)
	failed    func(context.Context, error)

	// ended is when the last watch ended, until a failure has been reported.
	ended time.Time
}

func (r *requests) listWatch() cache.ListerWatcher {
	return paged{&cache.ListWatch{ListWithContextFunc: r.list, WatchFuncWithContext: r.watch}}
}

// paged keeps a reflector from streaming its list. Pages take as little memory, and a third less CPU.
type paged struct{ *cache.ListWatch }

func (paged) IsWatchListSemanticsUnSupported() bool { return true }

func (r *requests) list(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	for backoff := newBackoff(); ; {
		list, err := r.from.listAll(ctx, r.transform)
		if err == nil {
			return list, nil
		}
		if !r.retry(ctx, err, backoff) {
			return nil, err
		}
	}
}

var errDropped = errors.New("the connection to the API server was dropped")

func (r *requests) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	for backoff := newBackoff(); ; {
		events, err := r.from.watch(ctx, r.from.narrow(options))
		if err == nil && reflect.TypeOf(events) == reflect.TypeOf(watch.NewEmptyWatch()) {
			err = errDropped // client-go hides a timeout or a reset behind an empty watch.
		}
		if err == nil {
			r.succeeded(ctx)
			return stopping{events, func() { r.ended = time.Now() }}, nil
		}
		if needsList(err) || !r.retry(ctx, err, backoff) {
			return nil, err
		}
	}
}

// stopping tells when the reflector is done with a watch.
type stopping struct {
	watch.Interface
	stopped func()
}

func (s stopping) Stop() {
	s.Interface.Stop()
	s.stopped()
}

// needsList reports a resourceVersion that is no good, which the reflector mends by listing.
func needsList(err error) bool {
	return apierrors.IsResourceExpired(err) || apierrors.IsGone(err) || apierrors.HasStatusCause(err, metav1.CauseTypeResourceVersionTooLarge)
}

// retry notes a failure and waits. It returns false if ctx has ended.
func (r *requests) retry(ctx context.Context, err error, backoff wait.DelayFunc) bool {
	if ctx.Err() != nil {
		return false
	}
	// A reflector's pause, or client-go's own retry, can hide an outage, of which a refusal is then the only sign.
	if apierrors.IsForbidden(err) && !r.ended.IsZero() && time.Since(r.ended) > quickestRestart {
		err = errDropped
	}
	r.ended = time.Time{}
	r.failed(ctx, err)
	delay := backoff()
	if apierrors.IsForbidden(err) {
		delay *= 4 // A refusal may be meant to last.
	}
	return sleep(ctx, delay)
}

func newBackoff() wait.DelayFunc {
	return wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: 8, Cap: 3 * time.Second}.DelayFunc()
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
