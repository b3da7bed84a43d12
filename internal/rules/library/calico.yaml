# These hold configuration and report nothing.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: crd.projectcalico.org}
spec:
  group: crd.projectcalico.org
  kind: "*"
  cases:
  - when: size(object.?status.orValue({})) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
