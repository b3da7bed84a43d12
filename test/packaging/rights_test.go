//go:build e2e

package packaging

import (
	"fmt"
	"strings"
	"testing"
)

// expectRights asks the API server about requests such as "get pods -n shop".
// Roles aggregate a moment after they change, so it waits for each answer.
func expectRights(t *testing.T, kubectl tool, user string, allowed, denied []string) {
	t.Helper()
	expect := func(requests []string, want string) {
		for _, request := range requests {
			eventually(t, func() error {
				out, err := kubectl.try(append([]string{"auth", "can-i", "--as", user}, strings.Fields(request)...)...)
				if !strings.HasPrefix(out, want) {
					return fmt.Errorf("may %s %s? got %q, want %s: %w", user, request, out, want, err)
				}
				return nil
			})
		}
	}
	expect(allowed, "yes")
	expect(denied, "no")
}

func expectSecretsForbidden(t *testing.T, kubectl tool, user string) {
	t.Helper()
	_, err := kubectl.try("get", "secret", "password", "-n", "shop", "--as", user)
	if err == nil || !strings.Contains(err.Error(), `cannot get resource "secrets"`) {
		t.Errorf("reading a Secret as %s: got %v, want Forbidden", user, err)
	}
}

func controllerIn(namespace string) string {
	return "system:serviceaccount:" + namespace + ":vitals-controller"
}

func testControllerRights(t *testing.T, kubectl tool, namespace, profile string) {
	allowed := []string{
		"watch pods -A", "watch deployments.apps -A", "watch events -A", "get serviceaccounts -n shop",
		"watch nodes", "watch persistentvolumes", "watch storageclasses", "watch crds", "watch apiservices",
		"watch stacks.vitals.dev -A", "create stacks.vitals.dev -A", "patch stacks.vitals.dev -A", "delete stacks.vitals.dev -A",
		"update stacks.vitals.dev --subresource=status -A",
		"watch healthrules", "update healthrules --subresource=status",
		"create events -A", "patch events -A", "create subjectaccessreviews",
		"create leases -n " + namespace, "update leases -n " + namespace,
	}
	denied := []string{
		"list secrets -n shop", "watch secrets -n " + namespace, "patch deployments.apps -n shop", "delete pods -n shop",
		"update healthrules", "update leases -n kube-system", "impersonate users", "impersonate groups",
	}
	const impersonate = "impersonate serviceaccounts -n shop"
	if profile == "installer" {
		allowed = append(allowed, impersonate)
	} else {
		denied = append(denied, impersonate)
	}
	expectRights(t, kubectl, controllerIn(namespace), allowed, denied)
	expectSecretsForbidden(t, kubectl, controllerIn(namespace))
}

func testUserRights(t *testing.T, kubectl tool) {
	read := []string{"get stacks.vitals.dev -n shop", "list stacks.vitals.dev -n shop", "watch stacks.vitals.dev -n shop"}
	write := []string{"create stacks.vitals.dev -n shop", "patch stacks.vitals.dev -n shop", "delete stacks.vitals.dev -n shop"}
	never := []string{
		"update stacks.vitals.dev --subresource=status -n shop", "patch stacks.vitals.dev --subresource=status -n shop",
		"create healthrules", "patch healthrules", "update healthrules --subresource=status",
	}
	for _, role := range []string{"view", "edit", "admin"} {
		// Bound cluster-wide, so that only the role itself can deny HealthRules.
		user := "cluster-" + role + "-user"
		kubectl.run("create", "clusterrolebinding", user, "--clusterrole", role, "--user", user)
		expectRights(t, kubectl, user, append(read, "watch healthrules"), never)
	}
	expectRights(t, kubectl, "cluster-view-user", nil, write)
	expectRights(t, kubectl, "cluster-edit-user", write, nil)
	expectRights(t, kubectl, "cluster-admin-user", write, nil)
}

func testGrantingKinds(t *testing.T, kubectl tool) {
	for resource, label := range map[string]string{
		"csinodes":          "vitals.dev/aggregate-to-controller=true",
		"volumeattachments": "rbac.authorization.k8s.io/aggregate-to-view=true",
	} {
		request := []string{"watch " + resource}
		expectRights(t, kubectl, controllerIn("vitals-system"), nil, request)
		kubectl.run("create", "clusterrole", resource, "--verb=get,list,watch", "--resource", resource)
		kubectl.run("label", "clusterrole", resource, label)
		expectRights(t, kubectl, controllerIn("vitals-system"), request, nil)
	}
}

func testShard(t *testing.T, kubectl tool) {
	createRestrictedNamespace(kubectl, "vitals-shop")
	kubectl.run("apply", "-k", "manifests/shard")
	expectPods(kubectl, "vitals-shop")
	expectRights(t, kubectl, controllerIn("vitals-shop"),
		[]string{
			"watch pods -n shop", "watch stacks.vitals.dev -n shop", "patch stacks.vitals.dev -n shop",
			"update stacks.vitals.dev --subresource=status -n shop", "create events -n shop", "update leases -n vitals-shop",
		},
		[]string{"watch pods -n default", "watch stacks.vitals.dev -A", "watch healthrules", "update leases -n vitals-system"})
	expectSecretsForbidden(t, kubectl, controllerIn("vitals-shop"))
}
