// Package packaging tests what ships beside the programs: the manifests, the
// chart, the alert rules and the Argo CD health check. Tests that need helm,
// kubectl, promtool or a cluster have the build tag e2e.
package packaging
