source: https://github.com/argoproj/argo-cd/issues/24958
why: A rejection left over from a parent that the spec no longer names must be ignored.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: shop, uid: d897feb2-d28e-594b-942b-ecebe9302aa3, generation: 2, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    parentRefs:
    - {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: https}
    hostnames: [shop.example.com]
    rules:
    - backendRefs:
      - {name: web, port: 80}
  status:
    parents:
    - parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: htps}
      controllerName: example.com/gateway
      conditions:
      - {type: Accepted, status: 'False', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NoMatchingParent, message: no such listener, observedGeneration: 1}
    - parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: https}
      controllerName: example.com/gateway
      conditions:
      - {type: Accepted, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: Accepted, message: '', observedGeneration: 2}
      - {type: ResolvedRefs, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: ResolvedRefs, message: '', observedGeneration: 2}
