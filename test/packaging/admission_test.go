//go:build e2e

package packaging

import (
	"fmt"
	"strings"
	"testing"
)

// stack is a valid Stack in the namespace shop, with more lines of spec.
func stack(name, spec string) string {
	return `
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata: {name: ` + name + `, namespace: shop}
spec:
  components: [{name: all, selector: {}}]
  ` + spec
}

// refused checks that err is the policy's refusal, for want of the account.
func refused(err error, account string) error {
	want := "needs the verb impersonate on serviceaccounts/" + account + " in namespace shop"
	if err == nil || !strings.Contains(err.Error(), want) {
		return fmt.Errorf("want a refusal with %q, got: %w", want, err)
	}
	return nil
}

func createAs(kubectl tool, user, spec string) error {
	_, err := kubectl.withStdin(stack("new", spec)).try("create", "--dry-run=server", "--as", user, "-f", "-")
	return err
}

// expectPolicyInForce waits, because the API server loads policies in the background.
func expectPolicyInForce(t *testing.T, kubectl tool) {
	t.Helper()
	eventually(t, func() error { return refused(createAs(kubectl, "writer", "serviceAccountName: deployer"), "deployer") })
}

// testAdmissionPolicy uses the users of testdata/shop.yaml.
func testAdmissionPolicy(t *testing.T, kubectl tool) {
	kubectl.withStdin(stack("plain", "")).run("create", "-f", "-")
	kubectl.withStdin(stack("bound", "serviceAccountName: deployer")).run("create", "-f", "-")
	kubectl.withStdin(stack("other", "serviceAccountName: other")).run("create", "-f", "-")
	expect := func(name string, err error, refusedFor string) {
		t.Helper()
		if refusedFor != "" {
			err = refused(err, refusedFor)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}

	for _, tc := range []struct{ user, spec, refusedFor string }{
		{"writer", "", ""},
		{"writer", "serviceAccountName: deployer", "deployer"},
		{"deployer", "serviceAccountName: deployer", ""},
		{"deployer", "serviceAccountName: other", "other"},
		{"editor", "serviceAccountName: other", ""},
		{"outsider", "serviceAccountName: deployer", "deployer"},
	} {
		expect(fmt.Sprintf("%s creates {%s}", tc.user, tc.spec), createAs(kubectl, tc.user, tc.spec), tc.refusedFor)
	}

	controller := controllerIn("vitals-system")
	for _, tc := range []struct{ user, stack, patch, refusedFor string }{
		{controller, "bound", `{"metadata":{"labels":{"vitals.dev/status":"healthy"}}}`, ""},
		{controller, "bound", `{"metadata":{"finalizers":["vitals.dev/test"]}}`, ""},
		{controller, "bound", `{"spec":{"revision":"2"}}`, "deployer"},
		{"writer", "plain", `{"spec":{"revision":"2"}}`, ""},
		{"writer", "plain", `{"spec":{"serviceAccountName":"deployer"}}`, "deployer"},
		{"writer", "bound", `{"metadata":{"annotations":{"note":"hello"}}}`, ""},
		{"writer", "bound", `{"spec":{"revision":"2"}}`, "deployer"},
		{"writer", "bound", `{"spec":{"components":[{"name":"all","selector":{"matchLabels":{"a":"b"}}}]}}`, "deployer"},
		{"writer", "bound", `{"spec":{"serviceAccountName":null}}`, "deployer"},
		{"deployer", "bound", `{"spec":{"revision":"2"}}`, ""},
		{"deployer", "bound", `{"spec":{"serviceAccountName":null}}`, ""},
		{"deployer", "bound", `{"spec":{"serviceAccountName":"other"}}`, "other"},
		{"deployer", "other", `{"spec":{"serviceAccountName":"deployer"}}`, "other"},
		{"editor", "other", `{"spec":{"serviceAccountName":"deployer"}}`, ""},
	} {
		_, err := kubectl.try("patch", "stack", tc.stack, "-n", "shop", "--dry-run=server", "--as", tc.user, "--type=merge", "-p", tc.patch)
		expect(fmt.Sprintf("%s patches %s with %s", tc.user, tc.stack, tc.patch), err, tc.refusedFor)
	}
}
