//go:build e2e

package packaging

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/hack/localcluster"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/test/e2e/harness"
)

func TestTheCRDsKeepStoredObjectsWhole(t *testing.T) {
	env := harness.New(t, localcluster.Options{NoControllerManager: true, NoScheduler: true, NoKWOK: true})
	harness.Must(t, env.Install(t.Context(), "manifests/crds"))
	files, err := filepath.Glob(filepath.Join(env.Root, "pkg/apis/vitals/v1alpha1/testdata/*.yaml"))
	if err != nil || len(files) == 0 {
		t.Fatalf("there is no file (%v)", err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		harness.Must(t, err)
		stored := &unstructured.Unstructured{}
		harness.Must(t, yaml.Unmarshal(content, stored))
		stored.SetName(filepath.Base(file))
		if stored.GetKind() == "Stack" {
			stored.SetNamespace(metav1.NamespaceDefault)
		}
		client := env.Dynamic.Resource(v1alpha1.SchemeGroupVersion.WithResource(strings.ToLower(stored.GetKind()) + "s")).Namespace(stored.GetNamespace())
		created, err := client.Create(t.Context(), stored, metav1.CreateOptions{})
		harness.Must(t, err)
		stored.Object["metadata"] = created.Object["metadata"]
		got, err := client.UpdateStatus(t.Context(), stored, metav1.UpdateOptions{})
		harness.Must(t, err)
		got.Object["metadata"] = stored.Object["metadata"]
		if diff := cmp.Diff(stored, got); diff != "" {
			t.Errorf("%s:\n%s", file, diff)
		}
	}
}
