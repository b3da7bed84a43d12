package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type requests struct {
	total    *prometheus.CounterVec
	duration *prometheus.HistogramVec
}

func newRequests(factory promauto.Factory) *requests {
	return &requests{
		total: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "rest_client_requests_total", Help: "Requests to the API server.",
		}, []string{"code", "method"}),
		duration: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "rest_client_request_duration_seconds", Help: "The time until the API server began to answer.", Buckets: durationBuckets,
		}, []string{"verb"}),
	}
}

// WrapTransport counts requests. client-go's own hooks are global, and can be set only once in a process.
func (m *Metrics) WrapTransport(next http.RoundTripper) http.RoundTripper {
	return countingTransport{m.requests, next}
}

type countingTransport struct {
	*requests
	next http.RoundTripper
}

func (t countingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	start := time.Now()
	response, err := t.next.RoundTrip(request)
	code := "<error>"
	if err == nil {
		code = strconv.Itoa(response.StatusCode)
	}
	t.total.WithLabelValues(code, request.Method).Inc()
	t.duration.WithLabelValues(request.Method).Observe(time.Since(start).Seconds())
	return response, err
}

// WrappedRoundTripper lets client-go reach the connections below, to close them.
func (t countingTransport) WrappedRoundTripper() http.RoundTripper { return t.next }
