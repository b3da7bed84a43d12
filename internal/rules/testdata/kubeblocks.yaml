- name: Cluster, running
  want: Healthy
  mention: Running
  object:
    apiVersion: apps.kubeblocks.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Running, conditions: [{type: ProvisioningStarted, status: "True", reason: PreCheckSucceed}]}

- name: Cluster, stopped
  want: Suspended
  mention: Stopped
  object:
    apiVersion: apps.kubeblocks.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Stopped, conditions: [{type: Ready, status: "False", reason: ComponentsNotReady}]}

- name: ComponentDefinition, unavailable
  want: Unhealthy
  mention: Unavailable
  object:
    apiVersion: apps.kubeblocks.io/v1
    kind: ComponentDefinition
    metadata: {name: example}
    status: {phase: Unavailable, message: no such service version}

- name: Cluster being updated
  want: Progressing
  object:
    apiVersion: apps.kubeblocks.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Updating, conditions: [{type: Ready, status: "True", reason: ClusterReady}]}

- name: Cluster that is abnormal
  want: Unhealthy
  object:
    apiVersion: apps.kubeblocks.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Abnormal}

- name: Cluster whose new spec is refused
  want: Unhealthy
  object:
    apiVersion: apps.kubeblocks.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Running, conditions: [{type: ProvisioningStarted, status: "False", reason: PreCheckFailed}]}

- name: OpsRequest that runs
  want: Progressing
  object:
    apiVersion: operations.kubeblocks.io/v1
    kind: OpsRequest
    metadata: {name: example}
    status: {phase: Running}

- name: OpsRequest that succeeded
  want: Healthy
  object:
    apiVersion: operations.kubeblocks.io/v1
    kind: OpsRequest
    metadata: {name: example}
    status: {phase: Succeed}

- name: Backup that failed
  want: Unhealthy
  mention: the job failed
  final: true
  object:
    apiVersion: dataprotection.kubeblocks.io/v1
    kind: Backup
    metadata: {name: example}
    status: {phase: Failed, failureReason: the job failed}

- name: Addon that is disabled
  want: Suspended
  object:
    apiVersion: extensions.kubeblocks.io/v1
    kind: Addon
    metadata: {name: example}
    status: {phase: Disabled}
