# Before 1.16 a policy has no conditions.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: cilium.io}
spec:
  group: cilium.io
  kind: "*"
  cases:
  - when: |-
      object.kind in ["CiliumClusterwideNetworkPolicy", "CiliumNetworkPolicy"] &&
      size(object.?status.orValue({})) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
