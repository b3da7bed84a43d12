source: https://github.com/controlplaneio-fluxcd/flux-operator/issues/669
why: Ready is false only because the release is queued behind another one.
at: '2026-01-15T12:00:00Z'
want: [Progressing]
mention: shop/db
objects:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: cache, namespace: shop, uid: 2c2b9f27-5c7c-5e2b-ac08-dc80ca73c83b, generation: 1, creationTimestamp: '2026-01-15T11:59:55Z'}
  spec:
    interval: 10m
    chartRef: {kind: OCIRepository, name: cache}
    dependsOn:
    - {name: db}
  status:
    observedGeneration: -1
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: DependencyNotReady, message: dependency 'shop/db' is
        not ready, observedGeneration: 1}
