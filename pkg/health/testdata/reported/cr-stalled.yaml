source: https://github.com/fluxcd/kustomize-controller/issues/701
why: The controller has given up retrying, so there is nothing to wait for.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: retries exhausted
objects:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: cache, namespace: shop, uid: d6655cef-351f-59ab-9a7c-ce42fc8fdc5f, generation: 2, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    interval: 10m
    chartRef: {kind: OCIRepository, name: cache}
  status:
    observedGeneration: 2
    conditions:
    - {type: Stalled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z', reason: RetriesExceeded, message: upgrade retries exhausted,
      observedGeneration: 2}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: UpgradeFailed, message: upgrade retries exhausted, observedGeneration: 2}
