package metrics

import (
	"fmt"
	"regexp"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/kube-vitals/vitals/internal/observe"
	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// State is what the leader knows. It is read at each scrape, so that no series outlives its subject.
type State struct {
	Stacks  func() []*v1alpha1.Stack
	Watches func() []observe.WatchState
	// Labels are the keys of the Stacks' labels to show.
	Labels []string
}

var notInLabelNames = regexp.MustCompile(`[^A-Za-z0-9_]`)

// LabelNames returns what Kubernetes label keys are called in a metric.
func LabelNames(keys []string) ([]string, error) {
	var names []string
	from := map[string]string{}
	for _, key := range keys {
		name := "label_" + notInLabelNames.ReplaceAllString(key, "_")
		if other, taken := from[name]; taken {
			return nil, fmt.Errorf("%q and %q would both be the metric label %s", other, key, name)
		}
		from[name], names = key, append(names, name)
	}
	return names, nil
}

// Show adds the state to the metrics, until hide is called.
func (m *Metrics) Show(state State) (hide func(), err error) {
	names, err := LabelNames(state.Labels)
	if err != nil {
		return nil, err
	}
	c := &stateCollector{
		State: state,
		health: prometheus.NewDesc("vitals_stack_health", "1, for each Stack's health and the reason of its root cause.",
			append([]string{"namespace", "stack", "health", "reason"}, names...), nil),
		watches: prometheus.NewDesc("vitals_watches", "Watches by their state.", []string{"resource", "state"}, nil),
	}
	return func() { m.registry.Unregister(c) }, m.registry.Register(c)
}

type stateCollector struct {
	State
	health, watches *prometheus.Desc
}

func (c *stateCollector) Describe(out chan<- *prometheus.Desc) {
	out <- c.health
	out <- c.watches
}

func (c *stateCollector) Collect(out chan<- prometheus.Metric) {
	for _, stack := range c.Stacks() {
		health, reason := stack.Status.Health, v1alpha1.ReasonReady
		if health == "" {
			health, reason = v1alpha1.Unknown, v1alpha1.ReasonNotSynced
		} else if cause := stack.Status.Cause; cause != nil {
			reason = text.Reason(cause.Reason, string(health))
		}
		values := append(make([]string, 0, 4+len(c.Labels)), stack.Namespace, stack.Name, health.Label(), reason)
		for _, key := range c.Labels {
			values = append(values, stack.Labels[key])
		}
		out <- prometheus.MustNewConstMetric(c.health, prometheus.GaugeValue, 1, values...)
	}

	counts := map[[2]string]float64{}
	for _, watch := range c.Watches() {
		counts[[2]string{watch.Resource.String(), watch.State}]++
	}
	for labels, count := range counts {
		out <- prometheus.MustNewConstMetric(c.watches, prometheus.GaugeValue, count, labels[:]...)
	}
}
