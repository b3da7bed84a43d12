- name: Rollout, rollout degraded
  want: Unhealthy
  mention: RolloutDegraded
  object:
    apiVersion: argoproj.io/v1
    kind: Rollout
    metadata: {name: example}
    status: {phase: Degraded, message: the analysis failed}

- name: Rollout, rollout paused
  want: Suspended
  mention: RolloutPaused
  object:
    apiVersion: argoproj.io/v1
    kind: Rollout
    metadata: {name: example}
    status: {pauseConditions: [{reason: BlueGreenPause}]}

- name: Rollout, rolling out
  want: Progressing
  mention: RollingOut
  object:
    apiVersion: argoproj.io/v1
    kind: Rollout
    metadata: {name: example}
    status: {phase: Progressing}

- name: Rollout, rolled out
  want: Healthy
  mention: RolledOut
  object:
    apiVersion: argoproj.io/v1
    kind: Rollout
    metadata: {name: example}
    status: {phase: Healthy, conditions: [{type: Completed, status: "False"}]}

- name: Application, application error
  want: Unhealthy
  mention: ApplicationError
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Healthy}, conditions: [{type: ComparisonError, message: no such path}]}

- name: Application, degraded
  want: Unhealthy
  mention: Degraded
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Degraded}}

- name: Application, sync failed
  want: Unhealthy
  mention: SyncFailed
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Healthy}, sync: {status: OutOfSync}, operationState: {phase: Failed, message: a hook failed}}

- name: Application, suspended
  want: Suspended
  mention: Suspended
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Suspended}}

- name: Application, syncing
  want: Progressing
  mention: Syncing
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Missing}}

- name: Application, out of sync
  want: Progressing
  mention: OutOfSync
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Healthy}, sync: {status: OutOfSync}}

- name: Application, state unknown
  want: Unknown
  mention: StateUnknown
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Healthy}, sync: {status: Unknown}}

- name: Application, synced
  want: Healthy
  mention: Synced
  object:
    apiVersion: argoproj.io/v1
    kind: Application
    metadata: {name: example}
    status: {health: {status: Healthy}, sync: {status: Synced}, operationState: {phase: Failed}}

- name: CronWorkflow, cannot submit
  want: Unhealthy
  mention: CannotSubmit
  object:
    apiVersion: argoproj.io/v1
    kind: CronWorkflow
    metadata: {name: example}
    status: {conditions: [{type: SpecError, status: "True", message: bad schedule}]}

- name: CronWorkflow, suspended
  want: Suspended
  mention: Suspended
  object:
    apiVersion: argoproj.io/v1
    kind: CronWorkflow
    metadata: {name: example}
    spec: {suspend: true}

- name: CronWorkflow, scheduled
  want: Healthy
  mention: Scheduled
  object:
    apiVersion: argoproj.io/v1
    kind: CronWorkflow
    metadata: {name: example}
    spec: {}

- name: AnalysisTemplate, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: argoproj.io/v1
    kind: AnalysisTemplate
    metadata: {name: example}
    spec: {}

- name: Workflow that retries a step
  want: Progressing
  object:
    apiVersion: argoproj.io/v1
    kind: Workflow
    metadata: {name: example}
    status: {phase: Running, nodes: {first: {phase: Failed}}}

- name: Workflow that succeeded
  want: Healthy
  object:
    apiVersion: argoproj.io/v1
    kind: Workflow
    metadata: {name: example}
    status: {phase: Succeeded, conditions: [{type: PodRunning, status: "False"}, {type: Completed, status: "True"}], nodes: {first: {phase: Failed}}}

- name: Workflow that failed
  want: Unhealthy
  mention: step build
  final: true
  object:
    apiVersion: argoproj.io/v1
    kind: Workflow
    metadata: {name: example}
    status: {phase: Failed, message: step build failed, conditions: [{type: Completed, status: "True"}]}
