- name: ProviderConfig, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: sql.crossplane.io/v1
    kind: ProviderConfig
    metadata: {name: example}
    status: {users: 3}

- name: Instance, not ready
  want: Progressing
  mention: NotReady
  object:
    apiVersion: sql.crossplane.io/v1
    kind: Instance
    metadata: {name: example}
    status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}]}

- name: ProviderConfig, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: ec2.aws.upbound.io/v1
    kind: ProviderConfig
    metadata: {name: example}
    status: {users: 3}

- name: Instance, not ready
  want: Progressing
  mention: NotReady
  object:
    apiVersion: ec2.aws.upbound.io/v1
    kind: Instance
    metadata: {name: example}
    status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}]}

- name: Provider, installing
  want: Progressing
  mention: Installing
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: example}
    status: {conditions: [{type: Installed, status: "True", reason: ActivePackageRevision}]}

- name: VPC that is ready but cannot be updated
  want: Unhealthy
  mention: access denied
  object:
    apiVersion: ec2.aws.upbound.io/v1
    kind: VPC
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "False", reason: ReconcileError, message: access denied}]}

- name: VPC that is available
  want: Healthy
  object:
    apiVersion: ec2.aws.upbound.io/v1
    kind: VPC
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True", reason: ReconcileSuccess}]}

- name: Operation, which has no Ready
  want: Healthy
  object:
    apiVersion: ops.crossplane.io/v1
    kind: Operation
    metadata: {name: example}
    status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}, {type: Succeeded, status: "True", reason: PipelineSuccess}]}

- name: Claim that waits for its composite
  want: Progressing
  object:
    apiVersion: platform.example.com/v1
    kind: Database
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: Waiting}, {type: Synced, status: "True", reason: ReconcileSuccess}]}
