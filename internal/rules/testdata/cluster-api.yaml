- name: MachineHealthCheck, machines unhealthy
  want: Unhealthy
  mention: MachinesUnhealthy
  object:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachineHealthCheck
    metadata: {name: example}
    status: {expectedMachines: 2}

- name: MachineHealthCheck, machines healthy
  want: Healthy
  mention: MachinesHealthy
  object:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachineHealthCheck
    metadata: {name: example}
    status: {expectedMachines: 2, currentHealthy: 2}

- name: MachinePool, scaling
  want: Healthy
  mention: Scaling
  object:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachinePool
    metadata: {name: example}
    status: {phase: ScalingUp, replicas: 5, readyReplicas: 4, conditions: [{type: Ready, status: "True"}]}

- name: DockerMachineTemplate, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: infrastructure.cluster.x-k8s.io/v1
    kind: DockerMachineTemplate
    metadata: {name: example}
    status: {capacity: {cpu: "2"}}

- name: Cluster that is provisioned
  want: Healthy
  object:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Provisioned, conditions: [{type: Available, status: "True", reason: Available}, {type: RollingOut, status: "False", reason: NotRollingOut}, {type: Paused, status: "False", reason: NotPaused}, {type: Deleting, status: "False", reason: NotDeleting}]}

- name: Cluster that waits for infrastructure
  want: Progressing
  object:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    metadata: {name: example}
    status: {phase: Provisioning, conditions: [{type: Ready, status: "False", reason: WaitingForInfrastructure}]}

- name: Machine that failed
  want: Unhealthy
  mention: no capacity
  object:
    apiVersion: cluster.x-k8s.io/v1
    kind: Machine
    metadata: {name: example}
    status: {phase: Failed, failureMessage: no capacity}

- name: Machine, provisioned
  want: Progressing
  mention: Joining
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata: {name: example}
    status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", severity: Warning, reason: NodeProvisioning}]}
