# Ready is Unknown while work goes on and False after a failure, whatever its reason. The operator
# does not keep to this.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: knative.dev}
spec:
  group: "*.knative.dev"
  kind: "*"
  cases:
  - when: object.status.condition("Ready").status == "True"
    health: Healthy
    reason: Ready
    message: condition Ready is True
  - when: object.status.condition("Ready").status == "Unknown"
    health: Progressing
    reason: Reconciling
    messageExpression: |-
      object.status.condition("Ready").?reason.orValue("condition Ready is Unknown") + ": " + object.status.condition("Ready").?message.orValue("no cause given")
  - when: object.status.condition("Ready").status == "False" && !object.apiVersion.startsWith("operator.")
    health: Unhealthy
    reason: Failed
    messageExpression: |-
      object.status.condition("Ready").?reason.orValue("condition Ready is False") + ": " + object.status.condition("Ready").?message.orValue("no cause given")
