# The phase is the controller's own verdict. Releases before 1.0 have none, and are inferred.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: rollout.argoproj.io}
spec:
  group: argoproj.io
  kind: Rollout
  cases:
  - when: object.status.phase == "Degraded" || object.status.abort == true
    health: Unhealthy
    reason: RolloutDegraded
    messageExpression: object.status.?message.orValue("the rollout was aborted")
  - when: object.status.phase == "Paused" || object.spec.paused == true || size(object.status.pauseConditions) > 0
    health: Suspended
    reason: RolloutPaused
    messageExpression: object.status.?message.orValue("the rollout is paused")
  - when: object.status.phase == "Progressing"
    health: Progressing
    reason: RollingOut
    messageExpression: object.status.?message.orValue("status.phase is Progressing")
  - when: object.status.phase == "Healthy"
    health: Healthy
    reason: RolledOut
    message: status.phase is Healthy
---
# The health of its resources, unless Argo CD cannot compare or sync them.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: application.argoproj.io}
spec:
  group: argoproj.io
  kind: Application
  cases:
  - when: object.status.conditions.exists(c, c.type.endsWith("Error"))
    health: Unhealthy
    reason: ApplicationError
    messageExpression: |-
      object.status.conditions.filter(c, c.type.endsWith("Error")).map(c, c.type + ": " + c.message)[0]
  - when: object.status.health.status == "Degraded"
    health: Unhealthy
    reason: Degraded
    messageExpression: object.status.health.?message.orValue("status.health.status is Degraded")
  - when: object.status.operationState.phase in ["Failed", "Error"] && object.status.sync.status != "Synced"
    health: Unhealthy
    reason: SyncFailed
    messageExpression: object.status.operationState.message
  - when: object.status.health.status == "Suspended"
    health: Suspended
    reason: Suspended
    message: status.health.status is Suspended
  - when: |-
      object.status.health.status in ["Progressing", "Missing"] || object.status.operationState.phase in ["Running", "Terminating"]
    health: Progressing
    reason: Syncing
    message: its resources are not all there yet
  - when: object.status.sync.status == "OutOfSync"
    health: Progressing
    reason: OutOfSync
    message: its resources differ from the source
  - when: object.status.health.status == "Unknown" || object.status.sync.status == "Unknown"
    health: Unknown
    reason: StateUnknown
    message: Argo CD cannot tell the state of its resources
  - when: object.status.health.status == "Healthy"
    health: Healthy
    reason: Synced
    message: status.health.status is Healthy
---
# It reports errors only. Its runs are Workflows of their own.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: cronworkflow.argoproj.io}
spec:
  group: argoproj.io
  kind: CronWorkflow
  cases:
  - when: object.status.conditions.exists(c, c.type.endsWith("Error") && c.status == "True")
    health: Unhealthy
    reason: CannotSubmit
    messageExpression: object.status.conditions.filter(c, c.status == "True")[0].message
  - when: object.spec.suspend == true
    health: Suspended
    reason: Suspended
    message: spec.suspend is true
  - when: "true"
    health: Healthy
    reason: Scheduled
    message: no error is reported
---
# These hold configuration and report nothing.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: argoproj.io}
spec:
  group: argoproj.io
  kind: "*"
  cases:
  - when: |-
      object.kind in ["AnalysisTemplate", "AppProject", "ClusterAnalysisTemplate", "ClusterWorkflowTemplate", "WorkflowTemplate"]
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
