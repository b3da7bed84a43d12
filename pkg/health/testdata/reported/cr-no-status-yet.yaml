source: https://github.com/fluxcd/kustomize-controller/issues/387
why: The kind has a status subresource that no controller has filled, so nothing shows it to be ready.
at: '2026-01-15T12:00:00Z'
want: [Progressing, Unknown]
objects:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: cache, namespace: shop, uid: 1042c64c-6c27-5c99-bd53-acb4d747db2e, generation: 1, creationTimestamp: '2026-01-15T11:59:55Z'}
  spec:
    interval: 10m
    chartRef: {kind: OCIRepository, name: cache}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: helmreleases.helm.toolkit.fluxcd.io, uid: 0fe64984-6fad-5c17-aea3-17d16c756883, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    group: helm.toolkit.fluxcd.io
    names: {kind: HelmRelease, listKind: HelmReleaseList, plural: helmreleases, singular: helmrelease}
    scope: Namespaced
    versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
      subresources:
        status: {}
  status:
    acceptedNames: {kind: HelmRelease, listKind: HelmReleaseList, plural: helmreleases, singular: helmrelease}
    storedVersions: [v2]
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NoConflicts, message: no conflicts found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: InitialNamesAccepted, message: the initial names
        have been accepted}
