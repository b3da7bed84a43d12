// Package metrics holds the controller's Prometheus metrics, in a registry of their own.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/kube-vitals/vitals/internal/version"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// durationBuckets reach from a sync that writes nothing to a large install.
var durationBuckets = prometheus.ExponentialBuckets(0.0001, 4, 10)

// Metrics are those of one process. They outlive a term as leader.
type Metrics struct {
	registry *prometheus.Registry
	queues   *queues
	requests *requests

	transitions, syncErrors *prometheus.CounterVec
	syncDuration            *prometheus.HistogramVec
	leader                  *prometheus.GaugeVec
}

// New returns metrics that start at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	factory.NewGauge(prometheus.GaugeOpts{
		Name: "vitals_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.String()},
	}).Set(1)

	m := &Metrics{
		registry: registry, queues: newQueues(factory), requests: newRequests(factory),
		transitions: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "vitals_stack_transitions_total", Help: "Changes of a Stack's health, by the new health.",
		}, []string{"health"}),
		syncErrors: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "vitals_sync_errors_total", Help: "Syncs that failed.",
		}, []string{"controller"}),
		syncDuration: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "vitals_sync_duration_seconds", Help: "The time for one sync.", Buckets: durationBuckets,
		}, []string{"controller"}),
		leader: factory.NewGaugeVec(prometheus.GaugeOpts{
			Name: "vitals_leader", Help: "1 on the replica that evaluates, 0 on a standby.",
		}, []string{"lease"}),
	}
	// A counter that first appears at 1 shows no increase.
	for _, health := range []v1alpha1.Health{v1alpha1.Healthy, v1alpha1.Suspended, v1alpha1.Progressing, v1alpha1.Unknown, v1alpha1.Unhealthy} {
		m.transitions.WithLabelValues(health.Label())
	}
	return m
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Synced counts one sync.
func (m *Metrics) Synced(controller string, took time.Duration, failed bool) {
	m.syncDuration.WithLabelValues(controller).Observe(took.Seconds())
	if errors := m.syncErrors.WithLabelValues(controller); failed {
		errors.Inc()
	}
}

// Transitioned counts a change of a Stack's health.
func (m *Metrics) Transitioned(to v1alpha1.Health) { m.transitions.WithLabelValues(to.Label()).Inc() }

// SetLeading says whether this replica evaluates.
func (m *Metrics) SetLeading(lease string, leading bool) {
	value := 0.0
	if leading {
		value = 1
	}
	m.leader.WithLabelValues(lease).Set(value)
}
