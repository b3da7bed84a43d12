# A certificate is usable while it is renewed. Until it is usable, the reason on Ready only says why
# it is being issued.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: certificate.cert-manager.io}
spec:
  group: cert-manager.io
  kind: Certificate
  cases:
  - when: object.status.condition("Ready").status == "True"
    health: Healthy
    reason: Ready
    message: condition Ready is True
  - when: object.status.condition("Issuing").status == "True"
    health: Progressing
    reason: Issuing
    messageExpression: object.status.condition("Issuing").message
---
# Approval comes before signing.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: certificaterequest.cert-manager.io}
spec:
  group: cert-manager.io
  kind: CertificateRequest
  cases:
  - when: object.status.conditions.all(c, c.type == "Approved")
    health: Progressing
    reason: Pending
    message: the request is not signed yet
---
# In ACME, "ready" comes before "valid".
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: order.acme.cert-manager.io}
spec:
  group: acme.cert-manager.io
  kind: Order
  cases:
  - when: object.status.state == "ready"
    health: Progressing
    reason: Finalizing
    message: the order is authorised but not yet issued
