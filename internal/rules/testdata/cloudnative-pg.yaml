- name: Cluster, hibernated
  want: Suspended
  mention: Hibernated
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {annotations: {cnpg.io/hibernation: "on"}}
    status: {phase: Cluster in healthy state}

- name: Cluster, reconciliation disabled
  want: Suspended
  mention: ReconciliationDisabled
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {annotations: {cnpg.io/reconciliationLoop: disabled}}

- name: Cluster, needs action
  want: Unhealthy
  mention: NeedsAction
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Waiting for user action, phaseReason: a supervised switchover is due}

- name: Cluster, archiving failed
  want: Unhealthy
  mention: ArchivingFailed
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "False", reason: ContinuousArchivingFailing, message: the bucket is gone}]}

- name: Cluster, changing
  want: Progressing
  mention: Changing
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Primary instance is being restarted in-place, conditions: [{type: Ready, status: "True"}]}

- name: ScheduledBackup, scheduled
  want: Healthy
  mention: Scheduled
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: ScheduledBackup
    metadata: {name: example}
    status: {lastCheckTime: "2026-03-01T00:00:00Z"}

- name: Database, applied
  want: Healthy
  mention: Applied
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Database
    metadata: {name: example}
    status: {applied: true}

- name: Database, not applied
  want: Unhealthy
  mention: NotApplied
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Database
    metadata: {name: example}
    status: {applied: false, message: no such role}

- name: Cluster that is healthy
  want: Healthy
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: example}
    spec: {instances: 3}
    status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3, conditions: [{type: Ready, status: "True", reason: ClusterIsReady}]}

- name: Cluster that has lost an instance
  want: Progressing
  mention: 2 of 3
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: example}
    spec: {instances: 3}
    status: {phase: Cluster in healthy state, instances: 3, readyInstances: 2, conditions: [{type: Ready, status: "True", reason: ClusterIsReady}]}

- name: Backup that failed
  want: Unhealthy
  mention: no space
  final: true
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata: {name: example}
    status: {phase: failed, error: no space}
