//go:build e2e

package install

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/test/e2e/harness"
)

func beginAsClusterAdmin(t *testing.T) string {
	t.Helper()
	ns, _ := begin(t)
	env.MustKubectl(t, "create", "clusterrolebinding", ns, "--clusterrole=cluster-admin", "--serviceaccount="+ns+":deployer")
	env.WaitCan(t, harness.AccountUser(ns, "deployer"), "create", "namespaces", "")
	return ns
}

func TestAComponentJudgesARememberedJobAcrossRevisions(t *testing.T) {
	ns, _ := begin(t)
	release := func(image, revision string) {
		env.ApplyStack(t, ns, "shop", installing(harness.Migration(image))+
			`, components: [{name: migration, object: {apiVersion: batch/v1, kind: Job, name: migrate}}], revision: `+revision)
	}
	release("migrate:1", "a")
	env.WaitStack(t, ns, "shop", installed)
	env.MustKubectl(t, "wait", "--for=delete", "job/migrate", "-n", ns, "--timeout=90s")
	release("migrate:1", "b")
	env.WaitStack(t, ns, "shop", installed)
	release("migrate:fail", "c")
	env.WaitStack(t, ns, "shop", is(unhealthy, "not ready: migration.", "BackoffLimitExceeded", "change its manifest to run it again"))
}

func TestAnObjectThatTwoStacksClaimIsHealthyInOnlyOne(t *testing.T) {
	ns, _ := begin(t)
	env.ApplyStack(t, ns, "one", installing(configMap("a", "1"))+deleting)
	env.WaitStack(t, ns, "one", installed)
	env.ApplyStack(t, ns, "two", installing(configMap("a", "2")))
	env.WaitStack(t, ns, "two", has("ApplyResources", "False", "Conflict", "belongs to the Stack "+ns+"/one"))

	env.MustKubectl(t, "label", "configmap/a", "--overwrite", "vitals.dev/stack=two", "-n", ns)
	env.WaitStack(t, ns, "two", installed)
	env.WaitStack(t, ns, "one", all(is(unhealthy), has("ApplyResources", "False", "Conflict", "belongs to the Stack "+ns+"/two")))
	env.MustKubectl(t, "delete", "stack/one", "-n", ns)
	if value := field(t, ns, "configmap/a", ".data.value"); value != "2" {
		t.Errorf("it holds %s", value)
	}
}

func TestACycleThroughAnInstalledStackIsReportedAndCanBeMended(t *testing.T) {
	const (
		child = `{apiVersion: vitals.dev/v1alpha1, kind: Stack, metadata: {name: child}, spec: {prerequisites: [{name: a, object: {%s}}]}}`
		cover = `, components: [{name: child, object: {apiVersion: vitals.dev/v1alpha1, kind: Stack, name: child}}]`
	)
	t.Parallel()
	for name, components := range map[string]string{"covered": cover, "uncovered": ""} {
		t.Run(name, func(t *testing.T) {
			ns, _ := begin(t)
			env.ApplyStack(t, ns, "shop", installing(fmt.Sprintf(child, "apiVersion: vitals.dev/v1alpha1, kind: Stack, name: shop"))+components)
			env.WaitStack(t, ns, "shop", has("ProvisioningStarted", "False", "DependencyCycle", "shop -> child -> shop"))
			env.ApplyStack(t, ns, "shop", installing(fmt.Sprintf(child, "apiVersion: v1, kind: ServiceAccount, name: deployer"))+components)
			env.WaitStack(t, ns, "shop", installed)
		})
	}
}

func TestACycleDoesNotTellOfAStackThatMayNotBeRead(t *testing.T) {
	ns, _ := begin(t)
	other := env.Namespace(t)
	env.Account(t, other, "deployer", "view")
	on := func(namespace string) string {
		return `serviceAccountName: deployer, components: [{name: a, object: {apiVersion: vitals.dev/v1alpha1, kind: Stack, name: shop, namespace: ` + namespace + `}}]`
	}
	env.MustKubectl(t, "create", "rolebinding", "guest", "--clusterrole=view", "--serviceaccount="+other+":deployer", "-n", ns)
	env.ApplyStack(t, other, "shop", on(ns))
	env.WaitStack(t, other, "shop", is(progressing, "NotFound"))
	env.ApplyStack(t, ns, "shop", on(other))
	env.WaitStack(t, ns, "shop", has("Ready", "Unknown", "Forbidden"))

	env.MustKubectl(t, "create", "rolebinding", "guest", "--clusterrole=view", "--serviceaccount="+ns+":deployer", "-n", other)
	env.WaitStack(t, ns, "shop", has("ProvisioningStarted", "False", "DependencyCycle", "a Stack in another namespace"))
}

func TestPruningLetsACustomResourceFinishBeforeItsOperatorGoes(t *testing.T) {
	const group = "pruned.example.com"
	ns := beginAsClusterAdmin(t)
	env.InstallCRD(t, group, "Widget")
	env.GrantController(t, group)
	widget := `{apiVersion: ` + group + `/v1, kind: Widget, metadata: {name: gear, finalizers: [example.com/hold]}}`
	env.ApplyStack(t, ns, "shop", installing(configMap("kept", "1"), configMap("operator", "1"), widget))
	env.WaitStack(t, ns, "shop", installed)

	env.ApplyStack(t, ns, "shop", installing(configMap("kept", "1")))
	env.WaitStack(t, ns, "shop", func(s *v1alpha1.Stack) bool {
		return installed(s) || strings.Contains(s.Status.LastOperation.Description, "the deletion of Widget/gear")
	})
	exists(t, ns, true, "configmap/operator")
	env.MustKubectl(t, "patch", "widgets."+group+"/gear", "--type=merge", "-p", `{"metadata": {"finalizers": null}}`, "-n", ns)
	env.WaitStack(t, ns, "shop", installed)
	exists(t, ns, false, "configmap/operator")
}

// A CA injector treats a CRD's placeholder caBundle like this.
func TestACRDThatAnotherControllerRewritesHoldsNothingBack(t *testing.T) {
	const group = "rewritten.example.com"
	ns := beginAsClusterAdmin(t)
	env.GrantController(t, group)
	ctx, cancel := context.WithCancel(t.Context())
	var injector sync.WaitGroup
	defer injector.Wait()
	defer cancel()
	injector.Go(func() {
		crds := env.Dynamic.Resource(schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"})
		for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
			// It fails until the CRD exists.
			_, _ = crds.Patch(ctx, "widgets."+group, types.MergePatchType, []byte(`{"spec": {"names": {"categories": ["injected"]}}}`), metav1.PatchOptions{})
		}
	})
	crd := strings.Replace(harness.CRD(group, "Widget"), "names: {", "names: {categories: [placeholder], ", 1)
	env.ApplyStack(t, ns, "shop", installing(crd, `{apiVersion: `+group+`/v1, kind: Widget, metadata: {name: gear}}`))
	env.WaitStack(t, ns, "shop", installed)
}

func TestACRDIsUpgradedTogetherWithItsObjects(t *testing.T) {
	const group = "upgraded.example.com"
	ns := beginAsClusterAdmin(t)
	env.GrantController(t, group)
	release := func(versions, version, fields string) {
		crd := `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.` + group + `},
			spec: {group: ` + group + `, scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: [` + versions + `]}}`
		env.ApplyStack(t, ns, "shop", installing(crd, `{apiVersion: `+group+`/`+version+`, kind: Widget, metadata: {name: gear}, `+fields+`}`))
		env.WaitStack(t, ns, "shop", installed)
	}
	version := func(name string, current bool, properties string) string {
		return fmt.Sprintf(`{name: %s, served: %t, storage: %[2]t, schema: {openAPIV3Schema: {type: object, properties: {%s}}}}`, name, current, properties)
	}
	const narrow, wide = "a: {type: string}", "a: {type: string}, b: {type: string}"
	release(version("v1", true, narrow), "v1", "a: one")
	uid := field(t, ns, "widgets."+group+"/gear", ".metadata.uid")
	release(version("v1", true, wide), "v1", "a: one, b: two")
	release(version("v1", false, wide)+", "+version("v2", true, wide), "v2", "a: one, b: three")
	if got := field(t, ns, "widgets.v2."+group+"/gear", ".metadata.uid}{.b"); got != uid+"three" {
		t.Errorf("the object was %s and is %s", uid, got)
	}
}
