package harness

import (
	"fmt"
	"strings"
	"testing"
)

// CRD returns a namespaced kind that takes any fields, as a YAML flow mapping. Its status is no subresource.
func CRD(group, kind string) string {
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[3]ss.%[1]s},
  spec: {group: %[1]s, scope: Namespaced, names: {kind: %[2]s, plural: %[3]ss}, versions: [{name: v1, served: true, storage: true,
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, group, kind, strings.ToLower(kind))
}

// InstallCRD applies CRD, and waits until the kind is served.
func (e *Env) InstallCRD(t testing.TB, group, kind string) {
	t.Helper()
	e.Apply(t, "", "---\n"+CRD(group, kind))
	Eventually(t, kind+" is served", func() error {
		_, err := e.Kube.Discovery().ServerResourcesForGroupVersion(group + "/v1")
		return err
	})
}

// GrantController lets the controller read an API group, the way the docs say.
func (e *Env) GrantController(t testing.TB, group string) {
	t.Helper()
	e.Apply(t, "", fmt.Sprintf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: %[1]s, labels: {vitals.dev/aggregate-to-controller: "true"}}
rules: [{apiGroups: [%[1]s], resources: ["*"], verbs: [get, list, watch]}]`, group))
	e.WaitCan(t, AccountUser(SystemNamespace, ControllerName), "watch", "anything."+group, "")
}

// Account creates a service account with a ClusterRole in its namespace, and waits until that holds.
func (e *Env) Account(t testing.TB, namespace, name, role string) {
	t.Helper()
	e.Apply(t, namespace, fmt.Sprintf(`
apiVersion: v1
kind: ServiceAccount
metadata: {name: %[1]s}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[2]s}
subjects: [{kind: ServiceAccount, name: %[1]s, namespace: %[3]s}]`, name, role, namespace))
	e.WaitCan(t, AccountUser(namespace, name), "get", "configmaps", namespace)
}

// ConfigMap returns a ConfigMap with one value, as a YAML flow mapping.
func ConfigMap(name, value string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {value: %q}}`, name, value)
}

// Migration returns the Job migrate, which its TTL removes as it finishes, as a YAML flow mapping.
func Migration(image string) string {
	return fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {ttlSecondsAfterFinished: 0, backoffLimit: 0,
  template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: %q}]}}}}`, image)
}

// Installing returns the spec of a Stack that installs resources as the account deployer.
func Installing(resources ...string) string {
	return "serviceAccountName: deployer, resources: [" + strings.Join(resources, ", ") + "]"
}
