# A game server that is in use no longer counts as ready.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: fleet.agones.dev}
spec:
  group: agones.dev
  kind: Fleet
  cases:
  - when: |-
      object.status.readyReplicas + object.status.?allocatedReplicas.orValue(0) + object.status.?reservedReplicas.orValue(0) >= object.spec.replicas
    health: Healthy
    reason: ReplicasReady
    message: its game servers are ready or in use
