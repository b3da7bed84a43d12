package infer

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// example is one entry of testdata/conventions.yaml.
type example struct {
	Name    string          `json:"name"`
	Want    v1alpha1.Health `json:"want"`
	Mention string          `json:"mention"`
	Final   bool            `json:"final"`
	Object  map[string]any  `json:"object"`
}

func readExamples(t testing.TB) []example {
	t.Helper()
	data, err := os.ReadFile("testdata/conventions.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var examples []example
	if err := yaml.UnmarshalStrict(data, &examples); err != nil {
		t.Fatal(err)
	}
	return examples
}

func parseObject(t *testing.T, text string) (object map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestConventions(t *testing.T) {
	for _, e := range readExamples(t) {
		t.Run(e.Name, func(t *testing.T) {
			got, _ := Infer(e.Object)
			if cmp.Or(got.Health, "Unrecognised") != e.Want || got.Final != e.Final || !strings.Contains(got.Reason+": "+got.Message, e.Mention) {
				t.Errorf("got %+v, want %s mentioning %q, final %t", got, e.Want, e.Mention, e.Final)
			}
		})
	}
}

func TestStateWords(t *testing.T) {
	for want, states := range map[v1alpha1.Health][]string{
		v1alpha1.Healthy:     {"ready", "RUNNING", "ClusterRunning", "CREATE_COMPLETE", "ProvisioningSucceeded", "up-to-date", "UpToDate", "HEALTH_OK", "Cluster in healthy state"},
		v1alpha1.Progressing: {"InProgress", "in_progress", "NotReady", "Unavailable", "ScalingDown", "Waiting for pods to be ready", "Unpacking", "PartiallyReady", "OutOfSync", "NotInstalled"},
		v1alpha1.Unhealthy:   {"ConfigError", "CREATE_FAILED", "PartiallyFailed", "CrashLoopBackOff", "UPDATE_ROLLBACK_COMPLETE", "NotFound", "RunningWithErrors", "red", "Warning"},
		v1alpha1.Suspended:   {"Paused", "stopped", "Hibernated"},
		v1alpha1.Unknown:     {"Unknown"},
		"":                   {"Purple", "42", "Another one already exists in this namespace"},
	} {
		for _, state := range states {
			if got, _ := Infer(map[string]any{"status": map[string]any{"state": state}}); got.Health != want {
				t.Errorf("%s: got %+v, want %q", state, got, want)
			}
		}
	}
}

func TestLagging(t *testing.T) {
	for observed, want := range map[string]bool{`2`: true, `"2"`: true, `-1`: true, `3`: false, `"3"`: false, `4`: false, `5f7b9c`: false, `null`: false} {
		object := parseObject(t, "{metadata: {generation: 3}, status: {observedGeneration: "+observed+"}}")
		if got, lags := Lagging(object); lags != want || strings.ContainsAny(got.Message, "0123456789") {
			t.Errorf("observedGeneration %s: got %+v, %t; want %t and no numbers", observed, got, lags, want)
		}
	}
}

func TestLaggingKeepsACurrentCause(t *testing.T) {
	object := parseObject(t, `{metadata: {generation: 1}, status: {observedGeneration: -1,
		conditions: [{type: Ready, status: "False", observedGeneration: 1, message: waiting for db}]}}`)
	if got, _ := Lagging(object); got.Health != v1alpha1.Progressing || !strings.Contains(got.Message, "waiting for db") {
		t.Errorf("got %+v, want Progressing with the cause", got)
	}
}

func TestHasStatus(t *testing.T) {
	for text, want := range map[string]bool{`{}`: false, `status: null`: false, `status: {}`: false, `status: {a: 1}`: true, `status: Ready`: true, `status: [1]`: true} {
		if got := HasStatus(parseObject(t, text)); got != want {
			t.Errorf("%s: got %t, want %t", text, got, want)
		}
	}
}

func TestAHealthyMessageLeavesOutWhatChanges(t *testing.T) {
	got, _ := Infer(parseObject(t, `status: {conditions: [{type: Ready, status: "True", message: applied revision 41}]}`))
	if want := "condition Ready is True"; got.Message != want {
		t.Errorf("got %q, want %q", got.Message, want)
	}
}

func BenchmarkInfer(b *testing.B) {
	examples := readExamples(b)
	for i := 0; b.Loop(); i++ {
		Infer(examples[i%len(examples)].Object)
	}
}
