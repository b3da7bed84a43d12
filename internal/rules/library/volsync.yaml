# Between two runs it waits for its trigger, and is as healthy as the last one.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: volsync.backube}
spec:
  group: volsync.backube
  kind: "*"
  cases:
  - when: object.status.latestMoverStatus.result == "Failed"
    health: Unhealthy
    reason: SyncFailed
    message: the last synchronisation failed
  - when: object.status.condition("Synchronizing").reason.startsWith("WaitingFor")
    health: Healthy
    reason: Idle
    message: waiting for its next trigger
