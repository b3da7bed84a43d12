# The target is ready before the machine has moved.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: virtualmachineinstancemigration.kubevirt.io}
spec:
  group: kubevirt.io
  kind: VirtualMachineInstanceMigration
  cases:
  - when: object.status.phase == "TargetReady"
    health: Progressing
    reason: Migrating
    message: the machine has not moved yet
