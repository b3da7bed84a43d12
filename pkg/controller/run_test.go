package controller

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
)

func TestWhatKeepsItFromStartingIsOneLine(t *testing.T) {
	answering := func(code int) *httptest.Server {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }))
		t.Cleanup(server.Close)
		return server
	}
	down := answering(http.StatusOK)
	down.Close()
	for _, c := range []struct {
		server  *httptest.Server
		options Options
		want    string
	}{
		{down, Options{}, "cannot reach the API server at " + down.URL},
		{answering(http.StatusNotFound), Options{}, "kubectl apply -k manifests/crds"},
		{answering(http.StatusUnauthorized), Options{}, "does not accept the credentials"},
		{answering(http.StatusForbidden), Options{}, "--namespaces"},
		{down, Options{Namespaces: []string{"Shop"}}, `"Shop" is not a namespace's name`},
		{down, Options{LeaderElect: true}, `"" is not a namespace's name`},
		{down, Options{DiscoverLabel: "app=shop"}, `"app=shop" is not a label's key`},
		{down, Options{PropagateLabels: []string{"a.b", "a-b"}}, "would both be the metric label label_a_b"},
		{down, Options{PropagateLabels: []string{"vitals.dev/status"}}, "cannot be propagated"},
	} {
		err := Run(t.Context(), &rest.Config{Host: c.server.URL}, c.options)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("want one line with %q, got %v", c.want, err)
		}
	}
}

func TestEachShardHasItsOwnLease(t *testing.T) {
	lease := func(namespaces ...string) string {
		options, err := Options{Namespaces: namespaces}.completed()
		if err != nil {
			t.Fatal(err)
		}
		return options.LeaderElectName
	}
	if lease("a", "b") != lease("b", "a", "a") || lease("a") == lease("b") || lease() != "vitals-controller" {
		t.Errorf("the names are %s, %s, %s, %s and %s", lease("a", "b"), lease("b", "a", "a"), lease("a"), lease("b"), lease())
	}
}
