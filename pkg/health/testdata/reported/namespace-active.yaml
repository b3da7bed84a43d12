source: https://github.com/argoproj-labs/argocd-operator/issues/853
why: An active Namespace has no conditions and needs none.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    uid: 788daca2-dfca-5840-bc56-cfd91b9bce47
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {kubernetes.io/metadata.name: shop}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
