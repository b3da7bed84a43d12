source: https://github.com/argoproj-labs/argocd-operator/issues/853
why: Deletion has been blocked for days by a finalizer that nothing removes.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: example.com/hold
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    uid: fbe6a023-e6a4-5eb3-8b8f-f4422a02e4d6
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {kubernetes.io/metadata.name: shop}
    deletionTimestamp: '2026-01-10T08:00:00Z'
  spec:
    finalizers: [kubernetes]
  status:
    phase: Terminating
    conditions:
    - {type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ResourcesDiscovered, message: All
        resources successfully discovered}
    - {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z', reason: SomeResourcesRemain, message: 'Some
        resources are remaining: configmaps. has 1 resource instances'}
    - {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z', reason: SomeFinalizersRemain, message: 'Some
        content in the namespace has finalizers remaining: example.com/hold in 1 resource instances'}
