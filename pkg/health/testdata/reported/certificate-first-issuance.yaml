source: https://github.com/argoproj/argo-cd/issues/16523
why: Ready false together with Issuing true is normal work in progress, whichever comes first in the list.
at: '2026-01-15T12:00:00Z'
want: [Progressing]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, uid: f7066594-f949-5bf3-bbaf-68810bf14bc2, generation: 1, creationTimestamp: '2026-01-15T11:59:55Z'}
  spec:
    secretName: web-tls
    dnsNames: [shop.example.com]
    issuerRef: {kind: ClusterIssuer, name: internal}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: DoesNotExist, message: 'no Secret yet, issuing', observedGeneration: 1}
    - {type: Issuing, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z', reason: DoesNotExist, message: 'no Secret yet, issuing', observedGeneration: 1}
