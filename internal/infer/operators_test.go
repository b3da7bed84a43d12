package infer

import (
	"os"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// operatorKind is one entry of testdata/operators.yaml.
type operatorKind struct {
	Kind                                       string
	Spec                                       map[string]any
	Healthy, Suspended, Progressing, Unhealthy []map[string]any
}

func TestOperatorsWithoutRules(t *testing.T) {
	data, err := os.ReadFile("testdata/operators.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var entries []operatorKind
	if err := yaml.UnmarshalStrict(data, &entries); err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		kind, _, _ := strings.Cut(entry.Kind, ".")
		for want, statuses := range map[v1alpha1.Health][]map[string]any{
			v1alpha1.Healthy: entry.Healthy, v1alpha1.Suspended: entry.Suspended,
			v1alpha1.Progressing: entry.Progressing, v1alpha1.Unhealthy: entry.Unhealthy,
		} {
			for i, status := range statuses {
				object := map[string]any{"kind": kind, "metadata": map[string]any{"generation": 2}, "spec": entry.Spec, "status": status}
				got, lags := Lagging(object)
				if !lags {
					got, _ = Infer(object)
				}
				if got.Health != want {
					t.Errorf("%s %s[%d]: got %+v", entry.Kind, want, i, got)
				}
			}
		}
	}
}
