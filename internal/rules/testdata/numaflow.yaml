- name: Pipeline, upgrade failed
  want: Unhealthy
  mention: UpgradeFailed
  object:
    apiVersion: numaflow.numaproj.io/v1
    kind: Pipeline
    metadata: {labels: {numaplane.numaproj.io/progressive-result-state: failed}}
    status: {phase: Running}
