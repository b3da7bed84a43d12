# Every field of a stored Stack. Do not edit: a new field goes in a new file.
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata: {name: stored}
spec:
  components:
  - name: api
    description: Ask the shop team
    selector:
      matchLabels: {app: api}
      matchExpressions: [{key: tier, operator: In, values: [web]}]
    kinds: [{apiVersion: apps/v1, kind: Deployment}]
    require: Healthy
    expression: object.spec.replicas > 1
    conditionType: APIUp
    optional: true
    allowSuspended: true
    maxUnavailable: 25%
    gracePeriod: 1m30s
    timeout: 0s
  prerequisites:
  - {name: database, object: {apiVersion: apps/v1, kind: StatefulSet, name: db, namespace: data}, require: Exists, maxUnavailable: 1}
  resources:
  - {apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {backoffLimit: 0, anything: [kept]}}
  serviceAccountName: deployer
  deletionPolicy: Delete
  revision: "42"
status:
  observedGeneration: 1
  observedRevision: "42"
  health: Unhealthy
  ready: 0/2
  cause: {object: Job/migrate, reason: ContainerFailed, message: it exited with code 1}
  conditions:
  - {type: Ready, status: "False", reason: Forbidden, message: 0/2 components ready, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:00Z"}
  components:
  - name: api
    health: Progressing
    ready: 1
    total: 2
    reason: OOMKilled
    message: 1/2 Deployments ready
    problems: [{object: Deployment/api, health: Unhealthy, reason: OOMKilled, message: it ran out of memory}]
    memory:
      target: 1x2y3z
      seen: true
      completed: true
      replicasReady: false
      failingSince: "2026-01-01T00:00:00.000001Z"
      waitingSince: "2026-01-01T00:00:00.000002Z"
      generations: 4a5b6c
      peakReady: 1
      peakUpdated: 2
  prerequisites: [{name: database, health: Healthy, ready: 1, total: 1}]
  lastOperation: {type: Reconcile, state: Error, description: it is forbidden, lastUpdateTime: "2026-01-01T00:00:00Z"}
  lastErrors: [{reason: Forbidden, description: it is forbidden}]
  inventory:
  - apiVersion: batch/v1
    kind: Job
    namespace: shop
    name: migrate
    uid: 00000000-0000-0000-0000-000000000001
    generation: 2
    resourceVersion: "7"
    manifest: 0123456789abcdef
    outcome: {health: Unhealthy, reason: ContainerFailed, message: it exited with code 1}
  install:
    startedGeneration: 1
    appliedGeneration: 1
    obstacle: {generation: 1, reason: Forbidden, message: it is forbidden, since: "2026-01-01T00:00:00Z"}
