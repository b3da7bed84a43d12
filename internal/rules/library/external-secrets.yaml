# It lists the namespaces that it could not serve.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: clusterexternalsecret.external-secrets.io}
spec:
  group: external-secrets.io
  kind: ClusterExternalSecret
  cases:
  - when: size(object.status.failedNamespaces) > 0
    health: Unhealthy
    reason: NamespacesFailed
    messageExpression: |-
      "namespace " + object.status.failedNamespaces[0].namespace + ": " + object.status.failedNamespaces[0].?reason.orValue("failed")
---
# Generators hold configuration and report nothing.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: generators.external-secrets.io}
spec:
  group: generators.external-secrets.io
  kind: "*"
  cases:
  - when: size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
