# Its phase is a sentence, and it hibernates by annotation.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: cluster.postgresql.cnpg.io}
spec:
  group: postgresql.cnpg.io
  kind: Cluster
  cases:
  - when: object.metadata.annotations["cnpg.io/hibernation"] == "on"
    health: Suspended
    reason: Hibernated
    message: the cluster is hibernated
  - when: object.metadata.annotations["cnpg.io/reconciliationLoop"] == "disabled"
    health: Suspended
    reason: ReconciliationDisabled
    message: reconciliation is disabled by annotation
  - when: object.status.phase == "Waiting for user action"
    health: Unhealthy
    reason: NeedsAction
    messageExpression: |-
      object.status.phase + (has(object.status.phaseReason) ? ": " + object.status.phaseReason : "")
  - when: |-
      object.status.condition("ContinuousArchiving").status == "False" && object.status.condition("Ready").status == "True"
    health: Unhealthy
    reason: ArchivingFailed
    messageExpression: object.status.condition("ContinuousArchiving").message
  - when: |-
      object.status.phase != "Cluster in healthy state" && object.status.condition("Ready").status == "True" &&
      !object.status.phase.matches("(?i)fail|unable|unrecoverable|cannot|invalid|not enough")
    health: Progressing
    reason: Changing
    messageExpression: |-
      object.status.phase + (has(object.status.phaseReason) ? ": " + object.status.phaseReason : "")
---
# Its runs are Backups of their own.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: scheduledbackup.postgresql.cnpg.io}
spec:
  group: postgresql.cnpg.io
  kind: ScheduledBackup
  cases:
  - when: object.?spec.suspend.orValue(false) == false && has(object.status.lastCheckTime)
    health: Healthy
    reason: Scheduled
    message: the schedule is being followed
---
# Databases, publications and subscriptions say whether they were applied.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: postgresql.cnpg.io}
spec:
  group: postgresql.cnpg.io
  kind: "*"
  cases:
  - when: object.status.applied == true
    health: Healthy
    reason: Applied
    message: status.applied is true
  - when: object.status.applied == false
    health: Unhealthy
    reason: NotApplied
    messageExpression: object.status.?message.orValue("status.applied is false")
