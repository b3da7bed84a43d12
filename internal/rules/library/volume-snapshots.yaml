# A class holds configuration and reports nothing.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: volumesnapshotclass.snapshot.storage.k8s.io}
spec:
  group: snapshot.storage.k8s.io
  kind: VolumeSnapshotClass
  cases:
  - when: "true"
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
