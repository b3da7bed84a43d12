source: https://github.com/argoproj/argo-cd/issues/20986
why: The route is accepted but its only backend is missing, which shows only in nested conditions.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: BackendNotFound
objects:
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: shop, uid: ca5472af-1f0c-5a37-885c-87bd4c367bef, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    parentRefs:
    - {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: https}
    hostnames: [shop.example.com]
    rules:
    - backendRefs:
      - {name: web, port: 80}
  status:
    parents:
    - parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: https}
      controllerName: example.com/gateway
      conditions:
      - {type: Accepted, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: Accepted, message: '', observedGeneration: 1}
      - {type: ResolvedRefs, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: BackendNotFound, message: Service shop/web not
          found, observedGeneration: 1}
