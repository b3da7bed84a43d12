# Every field of a stored HealthRule. Do not edit: a new field goes in a new file.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: stored}
spec:
  group: "*.stored.example.com"
  kind: "*"
  cases:
  - {when: object.status.phase == "Jammed", health: Unhealthy, reason: Jammed, messageExpression: object.status.detail}
  - {when: "true", health: Healthy, message: it turns}
status:
  observedGeneration: 1
  conditions:
  - {type: Valid, status: "True", reason: Valid, message: the rule is in force, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:00Z"}
