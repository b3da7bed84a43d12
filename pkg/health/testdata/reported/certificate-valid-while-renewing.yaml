source: https://github.com/argoproj/argo-cd/issues/18597
why: The current certificate stays usable during a scheduled renewal.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, uid: 90d1df34-cfc5-5434-b3ad-d01d96596f8d, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    secretName: web-tls
    dnsNames: [shop.example.com]
    issuerRef: {kind: ClusterIssuer, name: internal}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: Ready, message: certificate is valid, observedGeneration: 1}
    - {type: Issuing, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z', reason: Renewing, message: scheduled renewal, observedGeneration: 1}
