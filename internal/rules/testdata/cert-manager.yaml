- name: Certificate, ready
  want: Healthy
  mention: Ready
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: Done, message: see the log}]}

- name: Certificate, issuing
  want: Progressing
  mention: Issuing
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: SecretMismatch}, {type: Issuing, status: "True", reason: SecretMismatch, message: the names changed}]}

- name: Certificate whose issuance failed
  want: Unhealthy
  mention: the CA refused
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist}, {type: Issuing, status: "False", reason: Failed, message: the CA refused}]}

- name: Certificate that is ready for an earlier spec
  want: Progressing
  mention: GenerationNotObserved
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 1}]}

- name: ClusterIssuer without an account
  want: Unhealthy
  object:
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: ErrRegisterACMEAccount}]}

- name: CertificateRequest, pending
  want: Progressing
  mention: Pending
  object:
    apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    metadata: {name: example}
    status: {conditions: [{type: Approved, status: "True", reason: Policy}]}

- name: Order, finalizing
  want: Progressing
  mention: Finalizing
  object:
    apiVersion: acme.cert-manager.io/v1
    kind: Order
    metadata: {name: example}
    status: {state: ready}
