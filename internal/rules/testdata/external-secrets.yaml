- name: ClusterExternalSecret, namespaces failed
  want: Unhealthy
  mention: NamespacesFailed
  object:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    metadata: {name: example}
    status: {failedNamespaces: [{namespace: billing, reason: forbidden}], conditions: [{type: PartiallyReady, status: "True"}]}

- name: Password, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: generators.external-secrets.io/v1
    kind: Password
    metadata: {name: example}
    spec: {length: 32}

- name: ExternalSecret that is synced
  want: Healthy
  object:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: SecretSynced}]}

- name: ExternalSecret that cannot be read
  want: Unhealthy
  mention: no such key
  object:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: no such key}]}
