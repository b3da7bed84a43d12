package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/internal/metrics"
)

// run has one worker sync what fill has queued, and returns the keys in the order that it took them.
func run(t *testing.T, sync func(turn int) error, fill func(*Queue)) (order []string) {
	synctest.Test(t, func(t *testing.T) {
		q := New("test", metrics.New(), func(_ context.Context, key cache.ObjectName) error {
			order = append(order, key.Name)
			return sync(len(order))
		})
		fill(q)
		ctx, cancel := context.WithTimeout(klog.NewContext(t.Context(), logr.Discard()), time.Minute)
		defer cancel()
		q.Run(ctx, 1)
	})
	return order
}

func succeed(int) error { return nil }

func TestChangesOvertakeTheBacklog(t *testing.T) {
	order := run(t, succeed, func(q *Queue) {
		for _, name := range []string{"a", "b", "c"} {
			q.AddBacklog(cache.ObjectName{Name: name})
		}
		q.Add(cache.ObjectName{Name: "new"})
		q.Add(cache.ObjectName{Name: "c"})
		q.AddBacklog(cache.ObjectName{Name: "new"})
	})
	if want := []string{"new", "c", "a", "b"}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func TestAStormDoesNotStarveTheBacklog(t *testing.T) {
	order := run(t, succeed, func(q *Queue) {
		q.AddBacklog(cache.ObjectName{Name: "old"})
		for i := range 100 {
			q.Add(cache.ObjectName{Name: fmt.Sprint(i)})
		}
	})
	if turn := slices.Index(order, "old"); turn != backlogShare-1 {
		t.Errorf("the backlog got turn %d", turn)
	}
}

func TestErrorsAndPanicsAreRetriedUntilSuccess(t *testing.T) {
	order := run(t, func(turn int) error {
		switch turn {
		case 1:
			panic("a bug")
		case 2:
			return errors.New("an outage")
		}
		return nil
	}, func(q *Queue) { q.Add(cache.ObjectName{Name: "a"}) })
	if len(order) != 3 {
		t.Errorf("it synced %v", order)
	}
}
