- name: Shoot, pending
  want: Progressing
  mention: Pending
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {conditions: []}

- name: Shoot, operation failed
  want: Unhealthy
  mention: OperationFailed
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Create, state: Error}, lastErrors: [{description: no addresses left}]}

- name: Shoot, operation running
  want: Progressing
  mention: OperationRunning
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Create, state: Processing}}

- name: Shoot, operation stopped
  want: Unhealthy
  mention: OperationStopped
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Reconcile, state: Aborted}}

- name: Shoot, condition failed
  want: Unhealthy
  mention: ConditionFailed
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Reconcile, state: Succeeded}, conditions: [{type: EveryNodeReady, status: "False"}]}

- name: Shoot, condition unknown
  want: Unknown
  mention: ConditionUnknown
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Reconcile, state: Succeeded}, conditions: [{type: EveryNodeReady, status: "Unknown"}]}

- name: Shoot, condition progressing
  want: Progressing
  mention: ConditionProgressing
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Reconcile, state: Succeeded}, conditions: [{type: EveryNodeReady, status: "Progressing"}]}

- name: Shoot, labelled unhealthy
  want: Unhealthy
  mention: LabelledUnhealthy
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {labels: {shoot.gardener.cloud/status: unhealthy}}
    status: {lastOperation: {type: Reconcile, state: Succeeded}}

- name: Shoot, labelled not healthy
  want: Progressing
  mention: LabelledNotHealthy
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {labels: {shoot.gardener.cloud/status: progressing}}
    status: {lastOperation: {type: Reconcile, state: Succeeded}}

- name: Shoot, hibernated
  want: Suspended
  mention: Hibernated
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Reconcile, state: Succeeded}, hibernated: true}

- name: Shoot, ready
  want: Healthy
  mention: Ready
  object:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {name: example}
    status: {lastOperation: {type: Reconcile, state: Succeeded}, conditions: [{type: EveryNodeReady, status: "True"}]}
