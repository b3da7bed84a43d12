//go:build e2e

package observe

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/test/e2e/harness"
)

func repeated(count int, format string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func TestAdmissionRefusesWhatItCan(t *testing.T) {
	ns, _ := env.Begin(t)
	check := func(fields string) string { return "components: [{name: a, selector: {}, " + fields + "}]" }
	for spec, want := range map[string]string{
		``:                                  "resources or at least one check",
		check(`optional: true`):             "resources or at least one check",
		`components: [{name: a}]`:           "exactly one of object and selector",
		check(`conditionType: Stalled`):     "collides with a built-in",
		check(`timeout: 3d`):                "timeout",
		check(`timeout: 9999999999h`):       "timeout",
		check(`gracePeriod: -1s`):           "gracePeriod",
		check(`maxUnavailable: 101%`):       "maxUnavailable",
		check(`maxUnavailable: 4294967296`): "maxUnavailable",
		check(`kinds: [{apiVersion: v1, kind: Secret}], expression: "true"`):                                             "cannot read a Secret",
		check(`expression: "` + strings.Repeat("a", 4097) + `"`):                                                         "4096",
		`components: [{name: resources, selector: {}}]`:                                                                  "reserved",
		`components: [{name: a, selector: {}}, {name: a, selector: {}}]`:                                                 "Duplicate",
		`components: [{name: a, selector: {matchLabels: {vitals.dev/status: healthy}}}]`:                                 "cannot use vitals.dev/status",
		`components: ` + repeated(101, `{name: c%d, selector: {}}`):                                                      "at most 100",
		`resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]`:                                            "need a serviceAccountName",
		`serviceAccountName: a, resources: [{apiVersion: v1, kind: Secret, metadata: {name: a}}]`:                        "a Secret cannot be a resource",
		`serviceAccountName: a, resources: ` + repeated(251, `{apiVersion: v1, kind: ConfigMap, metadata: {name: c%d}}`): "at most 250",
	} {
		result := env.KubectlStdin(t, harness.StackYAML("bad", spec), "create", "-n", ns, "-f", "-")
		if result.ExitCode == 0 || !strings.Contains(result.Stderr, want) {
			t.Errorf("%.100s: want a refusal with %q, got %.500s", spec, want, result)
		}
	}
}

// One Stack that the typed client could not decode would stop the informer for all.
func TestTheLargestAdmittedValuesAreEvaluated(t *testing.T) {
	ns, _ := env.Begin(t)
	env.ApplyStack(t, ns, "large", `components: `+repeated(100, `{name: c%[1]d, selector: {}, conditionType: C%[1]d, timeout: 99999h99999h99999h99999.9999999h,
		gracePeriod: 99999h, maxUnavailable: 2147483647, description: `+strings.Repeat("d", 256)+`}`))
	env.WaitStack(t, ns, "large", is(progressing, "0/100", "95 more"))
}

func TestUnusableChecksAreNamed(t *testing.T) {
	ns, _ := env.Begin(t)
	env.MustKubectl(t, "create", "configmap", "a", "-n", ns)
	const a = `name: a, object: {apiVersion: v1, kind: ConfigMap, name: a}`
	costly := "true"
	for range 8 {
		costly = "[1,2,3,4,5,6,7,8,9,10].all(x, " + costly + ")"
	}
	env.ApplyStack(t, ns, "syntax", `components: [{`+a+`}], prerequisites: [{`+a+`, expression: "object.data =="}]`)
	env.ApplyStack(t, ns, "cost", `components: [{`+a+`, expression: "`+costly+`"}]`)
	env.ApplyStack(t, ns, "label", `components: [{name: a, selector: {matchLabels: {"not a key": "\e[31m"}}}]`)

	env.WaitStack(t, ns, "syntax", all(is(unhealthy), has("ProvisioningStarted", "False", "InvalidExpression", "spec.prerequisites[0]", "1:"),
		func(s *v1alpha1.Stack) bool { return s.Status.LastOperation.State == v1alpha1.OperationFailed }))
	env.WaitStack(t, ns, "cost", is(unknown, "cost"))
	env.WaitStack(t, ns, "label", all(is(unhealthy), has("ProvisioningStarted", "False", "PreCheckFailed", "spec.components[0]", "not a key")))

	env.ApplyStack(t, ns, "syntax", `components: [{`+a+`}]`)
	env.WaitStack(t, ns, "syntax", all(is(healthy), lacks("InstallReady"), func(s *v1alpha1.Stack) bool { return len(s.Status.LastErrors) == 0 }))
}

// It is not parallel, since it loads the API server.
func TestFiveThousandFailingObjectsMakeASmallStatus(t *testing.T) {
	ns := env.Namespace(t)
	const group, count, writers = "many.example.com", 5000, 10
	env.InstallCRD(t, group, "Widget")
	env.GrantController(t, group)
	env.ApplyStack(t, ns, "many", `components: [{name: all, selector: {}, kinds: [{apiVersion: `+group+`/v1, kind: Widget}], gracePeriod: 0s}]`)
	env.ApplyStack(t, ns, "other", `components: [{name: a, object: {apiVersion: v1, kind: ConfigMap, name: a}}]`)

	widgets := env.Dynamic.Resource(schema.GroupVersionResource{Group: group, Version: "v1", Resource: "widgets"}).Namespace(ns)
	var creating sync.WaitGroup
	defer creating.Wait()
	for writer := range writers {
		creating.Go(func() {
			for i := writer; i < count && !t.Failed(); i += writers {
				_, err := widgets.Create(t.Context(), &unstructured.Unstructured{Object: map[string]any{
					"apiVersion": group + "/v1", "kind": "Widget", "metadata": map[string]any{"name": fmt.Sprintf("w%04d", i)},
					"status": map[string]any{"phase": "Failed", "message": strings.Repeat("broken ", 100)},
				}}, metav1.CreateOptions{})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	total := func(s *v1alpha1.Stack) int32 { return s.Status.Components[0].Total }
	env.WaitStack(t, ns, "many", func(s *v1alpha1.Stack) bool { return total(s) > count/5 })
	env.MustKubectl(t, "create", "configmap", "a", "-n", ns)
	env.WaitStack(t, ns, "other", is(healthy))
	if total(env.Stack(t, ns, "many")) == count {
		t.Error("the other Stack got its answer only after the large one had settled")
	}

	creating.Wait()
	stack := env.WaitStack(t, ns, "many", all(is(unhealthy, "Widget/w0000"), func(s *v1alpha1.Stack) bool { return total(s) == count }))
	status, err := json.Marshal(stack.Status)
	harness.Must(t, err)
	if len(status) > 8<<10 {
		t.Errorf("the status has %d bytes", len(status))
	}
	// Deleting them one by one would load the API server under the other tests.
	env.MustKubectl(t, "delete", "stack/many", "-n", ns)
	env.MustKubectl(t, "delete", "crd/widgets."+group)
}
