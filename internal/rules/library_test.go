//go:build !nolibrary

package rules

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/internal/infer"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// example is one entry of a file in testdata.
type example struct {
	Name    string                    `json:"name"`
	Want    v1alpha1.Health           `json:"want"`
	Mention string                    `json:"mention"`
	Final   bool                      `json:"final"`
	Object  unstructured.Unstructured `json:"object"`
}

func readExamples(t testing.TB, name string) []example {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	var examples []example
	if err := yaml.UnmarshalStrict(data, &examples); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return examples
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS("."), pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	return names
}

// verdict asks the sources in the order that a custom kind meets them.
func verdict(object unstructured.Unstructured) infer.Finding {
	if finding, ok := infer.Lagging(object.Object); ok {
		return finding
	}
	if finding, ok := Library().Judge(object.GroupVersionKind().GroupKind(), object.Object); ok {
		return finding
	}
	if finding, ok := infer.Infer(object.Object); ok {
		return finding
	}
	return infer.Finding{Health: v1alpha1.Unknown}
}

func TestProjects(t *testing.T) {
	for _, name := range glob(t, "testdata/*.yaml") {
		for _, e := range readExamples(t, name) {
			t.Run(path.Base(name)+"/"+e.Name, func(t *testing.T) {
				got := verdict(e.Object)
				if got.Health != e.Want || got.Final != e.Final || !strings.Contains(got.Reason+": "+got.Message, e.Mention) {
					t.Errorf("got %+v, want %s mentioning %q, final %t", got, e.Want, e.Mention, e.Final)
				}
				if strings.HasPrefix(got.Message, "HealthRule ") {
					t.Errorf("the case gave no message of its own: %s", got.Message)
				}
			})
		}
	}
}

func TestEveryLibraryCaseIsValidAndHasAnExample(t *testing.T) {
	for _, name := range glob(t, "library/*.yaml") {
		sources, err := readRuleFile(libraryFiles, name)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		examples := readExamples(t, "testdata/"+path.Base(name))
		for _, source := range sources {
			rule := Compile(source)
			if rule.Err() != nil {
				t.Errorf("%s: %s: %v", name, source.Name, rule.Err())
			}
			reached := map[int]bool{}
			for _, e := range examples {
				if NewSet(rule).Covers(e.Object.GroupVersionKind().GroupKind()) {
					reached[firstMatch(rule, e.Object.Object)] = true
				}
			}
			for i := range rule.cases {
				if !reached[i] {
					t.Errorf("%s: no example reaches case %d of %s", name, i, source.Name)
				}
			}
		}
	}
}

func firstMatch(rule *Rule, object map[string]any) int {
	for i, c := range rule.cases {
		if holds, _ := c.when.Holds(object); holds {
			return i
		}
	}
	return -1
}

func TestDocsListEveryLibraryRule(t *testing.T) {
	page, err := os.ReadFile("../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for target := range Library().byTarget {
		_, rest, found := strings.Cut(string(page), "| `"+target.Group+"` |")
		row, _, _ := strings.Cut(rest, "\n")
		if !found || (target.Kind != "*" && !strings.Contains(row, target.Kind)) {
			t.Errorf("docs/rules.md does not list %s", target)
		}
	}
}

// Every Shoot that an operation, its errors and up to two conditions can describe.
func TestShoots(t *testing.T) {
	byCondition := map[string]v1alpha1.Health{
		"True": v1alpha1.Healthy, "Progressing": v1alpha1.Progressing, "Unknown": v1alpha1.Unknown, "False": v1alpha1.Unhealthy,
	}
	const conditions = v1alpha1.Health("the worst condition")
	operations := []struct {
		kind, state       string
		clean, withErrors v1alpha1.Health
	}{
		{"", "", v1alpha1.Progressing, v1alpha1.Progressing},
		{"Create", "Processing", v1alpha1.Progressing, v1alpha1.Unhealthy},
		{"Create", "Error", v1alpha1.Progressing, v1alpha1.Unhealthy},
		{"Create", "Failed", v1alpha1.Unhealthy, v1alpha1.Unhealthy},
		{"Create", "Succeeded", conditions, conditions},
		{"Reconcile", "Processing", conditions, v1alpha1.Unhealthy},
		{"Reconcile", "Error", v1alpha1.Unhealthy, v1alpha1.Unhealthy},
		{"Reconcile", "Failed", v1alpha1.Unhealthy, v1alpha1.Unhealthy},
		{"Reconcile", "Succeeded", conditions, conditions},
		{"Delete", "Processing", v1alpha1.Progressing, v1alpha1.Unhealthy},
		{"Delete", "Error", v1alpha1.Progressing, v1alpha1.Unhealthy},
		{"Delete", "Failed", v1alpha1.Unhealthy, v1alpha1.Unhealthy},
		{"Delete", "Succeeded", v1alpha1.Progressing, v1alpha1.Unhealthy},
	}
	for _, op := range operations {
		for errorCount, want := range []v1alpha1.Health{op.clean, op.withErrors} {
			for first, worst := range byCondition {
				for second, other := range byCondition {
					status := map[string]any{"conditions": []any{
						map[string]any{"type": "APIServerAvailable", "status": first},
						map[string]any{"type": "EveryNodeReady", "status": second},
					}}
					if op.kind != "" {
						status["lastOperation"] = map[string]any{"type": op.kind, "state": op.state}
					}
					if errorCount > 0 {
						status["lastErrors"] = []any{map[string]any{"description": "no addresses left"}}
					}
					want := want
					if want == conditions {
						if want = worst; other.WorseThan(worst) {
							want = other
						}
					}
					got, _ := Library().Judge(schema.GroupKind{Group: "core.gardener.cloud", Kind: "Shoot"}, map[string]any{"status": status})
					if got.Health != want {
						t.Errorf("%v: got %+v, want %s", status, got, want)
					}
				}
			}
		}
	}
}

func BenchmarkReadLibrary(b *testing.B) {
	for b.Loop() {
		if _, err := readRules(libraryFiles); err != nil {
			b.Fatal(err)
		}
	}
}
