- name: HelmRepository, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: example}
    spec: {type: oci}
    status: {}

- name: Alert, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: notification.toolkit.fluxcd.io/v1
    kind: Alert
    metadata: {name: example}
    spec: {}

- name: Kustomization that is applied
  want: Healthy
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded}]}

- name: Kustomization that is suspended
  want: Suspended
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: example}
    spec: {suspend: true}
    status: {conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded}]}

- name: Kustomization that waits for another
  want: Progressing
  mention: infra
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, message: infra is not ready}]}

- name: Kustomization that fails and retries
  want: Unhealthy
  mention: no such file
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: example}
    status: {conditions: [{type: Reconciling, status: "True", reason: ProgressingWithRetry}, {type: Ready, status: "False", reason: BuildFailed, message: no such file}]}

- name: HelmRelease that has given up
  want: Unhealthy
  object:
    apiVersion: helm.toolkit.fluxcd.io/v1
    kind: HelmRelease
    metadata: {name: example}
    status: {conditions: [{type: Stalled, status: "True", reason: RetriesExceeded}, {type: Ready, status: "False", reason: RollbackSucceeded}]}
