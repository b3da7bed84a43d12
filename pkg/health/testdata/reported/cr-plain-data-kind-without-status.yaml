source: https://github.com/fluxcd/kustomize-controller/issues/387
why: This kind defines no status at all, so existing is everything it can do.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: traefik.io/v1alpha1
  kind: Middleware
  metadata: {name: compress, namespace: shop, uid: 61be3a06-21d3-5986-b41a-ae25a26400ef, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    compress: {}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: middlewares.traefik.io, uid: 194af56d-9848-5cc9-bb97-35da7da2ff87, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    group: traefik.io
    names: {kind: Middleware, listKind: MiddlewareList, plural: middlewares, singular: middleware}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
  status:
    acceptedNames: {kind: Middleware, listKind: MiddlewareList, plural: middlewares, singular: middleware}
    storedVersions: [v1alpha1]
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NoConflicts, message: no conflicts found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: InitialNamesAccepted, message: the initial names
        have been accepted}
