//go:build e2e

package packaging

import (
	"strings"
	"testing"
	"time"

	"github.com/kube-vitals/vitals/hack/localcluster"
)

// TestInstall takes one cluster through each way of installing. Each step builds on the last.
func TestInstall(t *testing.T) {
	helmPath := findTool(t, "helm").path
	cluster, err := localcluster.Start(t.Context(), localcluster.Options{Logf: t.Logf})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := cluster.Stop(); err != nil {
			t.Error(err)
		}
	})
	step := func(name string, test func(t *testing.T, kubectl tool)) {
		if !t.Run(name, func(t *testing.T) {
			test(t, tool{t: t, path: cluster.KubectlPath(), kubeconfig: cluster.KubeconfigPath()})
		}) {
			t.FailNow()
		}
	}
	helm := func(t *testing.T) tool { return tool{t: t, path: helmPath, kubeconfig: cluster.KubeconfigPath()} }

	step("set up", func(_ *testing.T, kubectl tool) {
		kubectl.run("apply", "-f", "test/packaging/testdata/shop.yaml")
		createRestrictedNamespace(kubectl, "by-helm")
	})

	// Ending on the observer shows that Helm takes impersonation away again.
	for _, profile := range []string{"installer", "observer"} {
		step("helm "+profile, func(t *testing.T, kubectl tool) {
			helm(t).run("upgrade", "--install", "vitals", chart, "--namespace=by-helm", "--set=profile="+profile, "--wait", "--timeout=3m")
			expectInstalled(t, kubectl, "by-helm", profile)
		})
	}
	step("helm uninstall keeps Stacks", func(t *testing.T, kubectl tool) {
		kubectl.withStdin(stack("kept", "")).run("create", "-f", "-")
		helm(t).run("uninstall", "vitals", "--namespace=by-helm", "--wait", "--timeout=1m")
		kubectl.run("get", "stack", "kept", "-n", "shop")
		kubectl.run("delete", "-k", "manifests/crds")
		expectNothingLeft(t, kubectl)
	})

	step("kustomize observer", func(t *testing.T, kubectl tool) {
		kubectl.run("apply", "--warnings-as-errors", "-k", "manifests")
		expectInstalled(t, kubectl, "vitals-system", "observer")
	})
	step("user rights", testUserRights)
	step("admission policy", testAdmissionPolicy)
	step("granting kinds", testGrantingKinds)
	step("shard", testShard)
	step("kustomize installer", func(t *testing.T, kubectl tool) {
		kubectl.run("apply", "--warnings-as-errors", "-k", "manifests/installer")
		expectInstalled(t, kubectl, "vitals-system", "installer")
	})
	step("kustomize uninstall", func(t *testing.T, kubectl tool) {
		kubectl.run("delete", "-k", "manifests/installer", "--timeout=3m")
		expectNothingLeft(t, kubectl)
	})
}

func expectInstalled(t *testing.T, kubectl tool, namespace, profile string) {
	t.Helper()
	kubectl.run("wait", "--for=condition=Established", "crd/stacks.vitals.dev", "crd/healthrules.vitals.dev")
	expectPods(kubectl, namespace)
	args := kubectl.run("get", "deployment", "vitals-controller", "-n", namespace, "-o", "jsonpath={.spec.template.spec.containers[0].args}")
	if strings.Contains(args, "--allow-install") != (profile == "installer") {
		t.Errorf("the %s has the arguments %s", profile, args)
	}
	testControllerRights(t, kubectl, namespace, profile)
	expectPolicyInForce(t, kubectl)
}

func createRestrictedNamespace(kubectl tool, name string) {
	kubectl.run("create", "namespace", name)
	kubectl.run("label", "namespace", name, "pod-security.kubernetes.io/enforce=restricted")
}

// expectPods shows that both replicas were admitted where a careless pod is not,
// and that the disruption budget covers them.
func expectPods(kubectl tool, namespace string) {
	kubectl.t.Helper()
	kubectl.run("rollout", "status", "deployment/vitals-controller", "-n", namespace, "--timeout=3m")
	kubectl.run("wait", "poddisruptionbudget/vitals-controller", "-n", namespace, "--for=jsonpath={.status.currentHealthy}=2", "--timeout=1m")
	_, err := kubectl.try("run", "careless", "--image=none", "-n", namespace, "--dry-run=server")
	if err == nil || !strings.Contains(err.Error(), `violates PodSecurity "restricted`) {
		kubectl.t.Errorf("%s does not enforce the restricted level: %v", namespace, err)
	}
}

func expectNothingLeft(t *testing.T, kubectl tool) {
	t.Helper()
	const kinds = "crds,clusterroles,clusterrolebindings,validatingadmissionpolicies,validatingadmissionpolicybindings"
	for _, name := range strings.Fields(kubectl.run("get", kinds, "-o", "name")) {
		if strings.Contains(name, "vitals") {
			t.Errorf("%s is left", name)
		}
	}
}

func eventually(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(200 * time.Millisecond)
	}
}
