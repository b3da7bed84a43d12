package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"k8s.io/client-go/util/workqueue"
)

// queues has the names that Kubernetes' own controllers use, so that their dashboards fit.
type queues struct {
	depth, unfinished, longest *prometheus.GaugeVec
	adds, retries              *prometheus.CounterVec
	waiting, working           *prometheus.HistogramVec
}

func newQueues(factory promauto.Factory) *queues {
	labels := []string{"name"}
	gauge := func(name, help string) *prometheus.GaugeVec {
		return factory.NewGaugeVec(prometheus.GaugeOpts{Subsystem: "workqueue", Name: name, Help: help}, labels)
	}
	counter := func(name, help string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Subsystem: "workqueue", Name: name, Help: help}, labels)
	}
	histogram := func(name, help string) *prometheus.HistogramVec {
		return factory.NewHistogramVec(prometheus.HistogramOpts{Subsystem: "workqueue", Name: name, Help: help, Buckets: durationBuckets}, labels)
	}
	return &queues{
		depth:      gauge("depth", "Keys that are waiting."),
		unfinished: gauge("unfinished_work_seconds", "The time spent so far on the keys that are being synced."),
		longest:    gauge("longest_running_processor_seconds", "The age of the oldest sync that is running."),
		adds:       counter("adds_total", "Keys that were queued."),
		retries:    counter("retries_total", "Keys that were queued with a delay."),
		waiting:    histogram("queue_duration_seconds", "How long a key waited."),
		working:    histogram("work_duration_seconds", "How long a key was worked on."),
	}
}

// Queues returns the provider of workqueue metrics.
func (m *Metrics) Queues() workqueue.MetricsProvider { return m.queues }

// NewDepthMetric starts at zero, since an earlier term's queue may have been shut down with keys in it.
func (q *queues) NewDepthMetric(name string) workqueue.GaugeMetric {
	depth := q.depth.WithLabelValues(name)
	depth.Set(0)
	return depth
}

func (q *queues) NewAddsMetric(name string) workqueue.CounterMetric {
	return q.adds.WithLabelValues(name)
}

func (q *queues) NewRetriesMetric(name string) workqueue.CounterMetric {
	return q.retries.WithLabelValues(name)
}

func (q *queues) NewLatencyMetric(name string) workqueue.HistogramMetric {
	return q.waiting.WithLabelValues(name)
}

func (q *queues) NewWorkDurationMetric(name string) workqueue.HistogramMetric {
	return q.working.WithLabelValues(name)
}

func (q *queues) NewUnfinishedWorkSecondsMetric(name string) workqueue.SettableGaugeMetric {
	return q.unfinished.WithLabelValues(name)
}

func (q *queues) NewLongestRunningProcessorSecondsMetric(name string) workqueue.SettableGaugeMetric {
	return q.longest.WithLabelValues(name)
}
