package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/kube-vitals/vitals/pkg/health"
)

func TestComponentsGetDistinctValidNames(t *testing.T) {
	long := strings.Repeat("a", 70)
	var workloads []*health.Object
	for _, name := range []string{"api.v2", "api-v2", "api--v2", "resources", long, long + "b"} {
		o := &health.Object{}
		o.Kind, o.Name = "Job", name
		workloads = append(workloads, o)
	}
	var got []string
	for _, component := range componentsFor(workloads) {
		got = append(got, component.Name)
	}
	if want := []string{"api-v2", "api-v2-job", "api-v2-2", "resources-job", long[:63], long[:59] + "-job"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInitRefusesMoreWorkloadsThanAStackHolds(t *testing.T) {
	serveWorkloads(t, maxComponents+1, 1)
	if got := run(t, "", "init", "shop", "-n", "team-0"); got.code != exitError || got.stdout != "" || !strings.Contains(got.stderr, "there are 101 workloads") {
		t.Errorf("got %s", got)
	}
}
