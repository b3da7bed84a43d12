source: https://github.com/argoproj/argo-cd/issues/1015
why: The aggregated API has been unreachable for days, and says so only in its Available condition.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: MissingEndpoints
objects:
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.example.com, uid: 72da663d-3c02-516f-8f04-8e3d457798c8, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    group: metrics.example.com
    version: v1beta1
    groupPriorityMinimum: 100
    versionPriority: 100
    service: {namespace: shop, name: metrics, port: 443}
  status:
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: MissingEndpoints, message: endpoints for service/metrics
        in "shop" have no addresses}
