//go:build e2e

package install

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kube-vitals/vitals/test/e2e/harness"
)

func TestAStackAppliesOnlyWhatItsAccountMay(t *testing.T) {
	ns, _ := env.Begin(t)
	other := env.Namespace(t)
	spec := installing(configMap("here", "1"), `{apiVersion: v1, kind: ConfigMap, metadata: {name: there, namespace: `+other+`}}`)
	env.ApplyStack(t, ns, "shop", spec)
	env.WaitStack(t, ns, "shop", all(is(unhealthy), has("ProvisioningStarted", "False", "ServiceAccountNotFound", "deployer")))

	env.Account(t, ns, "deployer", "edit")
	env.WaitStack(t, ns, "shop", all(is(unhealthy), has("ApplyResources", "False", "Forbidden", "spec.resources[1]", "deployer", other)))
	exists(t, ns, false, "configmap/here")
	exists(t, other, false, "configmap/there")

	env.MustKubectl(t, "create", "rolebinding", "guest", "--clusterrole=edit", "--serviceaccount="+ns+":deployer", "-n", other)
	env.WaitStack(t, ns, "shop", installed)
	exists(t, other, true, "configmap/there")
}

func TestAStackReadsElsewhereOnlyWhatItsAccountMay(t *testing.T) {
	ns, _ := begin(t)
	other := env.Namespace(t)
	env.ApplyObjects(t, other, harness.Deployment("api", "private/image:missing", 1))
	check := func(name string) string {
		return fmt.Sprintf(`components: [{name: a, gracePeriod: 0s, timeout: 0s, object: {apiVersion: apps/v1, kind: Deployment, name: %s, namespace: %s}}]`, name, other)
	}
	forbidden := has("Ready", "Unknown", "Forbidden")
	for _, account := range []string{"", ", serviceAccountName: deployer"} {
		env.ApplyStack(t, ns, "real", check("api")+account)
		env.ApplyStack(t, ns, "guess", check("none")+account)
		if real, guess := env.WaitStack(t, ns, "real", forbidden), env.WaitStack(t, ns, "guess", forbidden); real.Status.Cause.Message != guess.Status.Cause.Message {
			t.Errorf("the refusal tells whether the object exists: %v, %v", real.Status.Cause, guess.Status.Cause)
		}
	}
	env.ApplyStack(t, ns, "nodes", `serviceAccountName: deployer, components: [{name: a, selector: {}, kinds: [{apiVersion: v1, kind: Node}]}]`)
	env.WaitStack(t, ns, "nodes", has("Ready", "Unknown", "Forbidden", "may not list nodes"))

	grant := func(name, verb, resource string) {
		env.MustKubectl(t, "create", "role", name, "--verb="+verb, "--resource="+resource, "-n", other)
		env.MustKubectl(t, "create", "rolebinding", name, "--role="+name, "--serviceaccount="+ns+":deployer", "-n", other)
	}
	grant("workloads", "get", "deployments")
	if stack := env.WaitStack(t, ns, "real", is(progressing, "Deployment/"+other+"/api")); strings.Contains(fmt.Sprint(stack.Status), "private/image") {
		t.Errorf("a pod that the account may not read shows:%v", harness.Saw(stack.Status))
	}
	grant("pods", "list", "pods,replicasets,events")
	env.WaitStack(t, ns, "real", is(unhealthy, "private/image"))
}

func TestASharedStackShowsOnlyItsHealth(t *testing.T) {
	ns, _ := env.Begin(t)
	other := env.Namespace(t)
	env.ApplyObjects(t, other, harness.Deployment("api", "private/image:missing", 1))
	env.ApplyStack(t, other, "platform", `components: [{name: a, selector: {}, gracePeriod: 0s}]`)
	env.ApplyStack(t, ns, "shop", `prerequisites: [{name: a, object: {apiVersion: vitals.dev/v1alpha1, kind: Stack, name: platform, namespace: `+other+`}}]`)
	env.WaitStack(t, ns, "shop", has("Ready", "Unknown", "Forbidden"))

	env.MustKubectl(t, "annotate", "stack/platform", "vitals.dev/shared=true", "-n", other)
	if stack := env.WaitStack(t, ns, "shop", is(unhealthy)); strings.Contains(harness.Saw(stack.Status).Error(), "mage") {
		t.Errorf("more than the health shows:%v", harness.Saw(stack.Status))
	}
	env.ApplyObjects(t, other, harness.Deployment("api", "private/image:1", 1))
	env.WaitStack(t, ns, "shop", is(healthy))
	env.MustKubectl(t, "annotate", "stack/platform", "vitals.dev/shared-", "-n", other)
	env.WaitStack(t, ns, "shop", has("Ready", "Unknown", "Forbidden"))
}

func TestNoSecretsDataShows(t *testing.T) {
	ns, _ := env.Begin(t)
	const plain, encoded = "hunter2hunter2h", "aHVudGVyMmh1bnRlcjJo"
	env.MustKubectl(t, "create", "role", "secrets", "--verb=get,list,watch", "--resource=secrets", "-n", ns)
	env.MustKubectl(t, "create", "rolebinding", "secrets", "--role=secrets", "--serviceaccount=vitals-system:vitals-controller", "-n", ns)
	env.ApplyStack(t, ns, "shop", `components: [{name: key, object: {apiVersion: v1, kind: Secret, name: key}}]`)
	env.WaitStack(t, ns, "shop", is(progressing, "NotFound"))
	// kubectl apply copies the data into an annotation too.
	env.Apply(t, ns, "apiVersion: v1\nkind: Secret\nmetadata: {name: key}\nstringData: {password: "+plain+"}")
	env.WaitStack(t, ns, "shop", is(healthy))

	env.ApplyStack(t, ns, "probe", `components: [{name: key, object: {apiVersion: v1, kind: SECRET, name: key}, expression: "int(object.data.password) == 1"}]`)
	env.WaitStack(t, ns, "probe", has("ProvisioningStarted", "False", "InvalidExpression", "cannot read a Secret"))
	shown := env.MustKubectl(t, "get", "stacks,events", "-n", ns, "-o", "yaml") + env.Controller.Log()
	if strings.Contains(shown, plain) || strings.Contains(shown, encoded) {
		t.Errorf("the Secret's data shows in\n%s", shown)
	}
}
