# Synced says only that the provider was reached, so a managed resource needs Ready too.
# Configuration has no conditions.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: crossplane.io}
spec:
  group: "*.crossplane.io"
  kind: "*"
  cases:
  - when: |-
      (object.kind.endsWith("ProviderConfig") || object.kind.endsWith("ProviderConfigUsage") ||
        object.kind in ["Composition", "CompositionRevision", "ControllerConfig",
          "DeploymentRuntimeConfig", "EnvironmentConfig", "ImageConfig", "Lock", "StoreConfig"]) &&
      size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
  - when: |-
      object.status.conditions.all(c, c.status == "True" && c.type in ["Synced", "AsyncOperation", "LastAsyncOperation"]) &&
      object.status.condition("Synced").status == "True" && !object.apiVersion.startsWith("apiextensions.")
    health: Progressing
    reason: NotReady
    message: the resource is synced but not yet ready
---
# Upbound's providers follow the same contract.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: upbound.io}
spec:
  group: "*.upbound.io"
  kind: "*"
  cases:
  - when: |-
      (object.kind.endsWith("ProviderConfig") || object.kind.endsWith("ProviderConfigUsage")) &&
      size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
  - when: |-
      object.status.conditions.all(c, c.status == "True" && c.type in ["Synced", "AsyncOperation", "LastAsyncOperation"]) &&
      object.status.condition("Synced").status == "True"
    health: Progressing
    reason: NotReady
    message: the resource is synced but not yet ready
---
# A package is usable once it is both Installed and Healthy.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: pkg.crossplane.io}
spec:
  group: pkg.crossplane.io
  kind: "*"
  cases:
  - when: |-
      object.kind in ["Configuration", "Function", "Provider"] &&
      object.status.conditions.all(c, c.type == "Installed" && c.status == "True")
    health: Progressing
    reason: Installing
    message: the package has not reported its health yet
