# An attached volume may still have lost replicas, and a detached one is only unused.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: volume.longhorn.io}
spec:
  group: longhorn.io
  kind: Volume
  cases:
  - when: object.status.robustness in ["degraded", "faulted"]
    health: Unhealthy
    reason: ReplicasLost
    messageExpression: |-
      "status.robustness is " + object.status.robustness
  - when: object.status.state == "detached" && object.status.condition("Scheduled").status == "True"
    health: Healthy
    reason: Detached
    message: the volume is not in use
