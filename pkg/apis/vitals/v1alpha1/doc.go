// Package v1alpha1 is the vitals.dev/v1alpha1 API: Stack, HealthRule, and the
// condition types, reasons and labels that readers of them rely on.
//
// +k8s:deepcopy-gen=package
// +groupName=vitals.dev
package v1alpha1
