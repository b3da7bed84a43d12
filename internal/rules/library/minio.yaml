# Initialized is the resting state. Any other is a sentence about work or a fault.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: tenant.minio.min.io}
spec:
  group: minio.min.io
  kind: Tenant
  cases:
  - when: object.status.healthStatus == "red" && object.status.currentState == "Initialized"
    health: Unhealthy
    reason: NoQuorum
    message: status.healthStatus is red
  - when: object.status.currentState == "Initialized" && object.status.?healthStatus.orValue("green") == "green"
    health: Healthy
    reason: Initialized
    message: status.currentState is Initialized
