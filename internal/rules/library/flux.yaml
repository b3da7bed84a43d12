# An OCI repository is only an address, and is never reconciled.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: helmrepository.source.toolkit.fluxcd.io}
spec:
  group: source.toolkit.fluxcd.io
  kind: HelmRepository
  cases:
  - when: object.spec.type == "oci" && size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: Configured
    message: an OCI repository has no state of its own
---
# Alerts and Providers have no status from v1beta3 on.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: notification.toolkit.fluxcd.io}
spec:
  group: notification.toolkit.fluxcd.io
  kind: "*"
  cases:
  - when: |-
      object.kind in ["Alert", "Provider"] && !object.?spec.suspend.orValue(false) &&
      size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
