source: https://github.com/kubernetes/kubectl/issues/962
why: Ready is true for a spec that has since been replaced.
at: '2026-01-15T12:00:00Z'
want: [Progressing]
objects:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: cache, namespace: shop, uid: 26b2dfbd-639d-5900-82c4-5a16844f261a, generation: 3, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    interval: 10m
    chartRef: {kind: OCIRepository, name: cache}
  status:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: UpgradeSucceeded, message: release upgraded, observedGeneration: 2}
