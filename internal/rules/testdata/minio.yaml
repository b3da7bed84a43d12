- name: Tenant, no quorum
  want: Unhealthy
  mention: NoQuorum
  object:
    apiVersion: minio.min.io/v1
    kind: Tenant
    metadata: {name: example}
    status: {currentState: Initialized, healthStatus: red}

- name: Tenant, initialized
  want: Healthy
  mention: Initialized
  object:
    apiVersion: minio.min.io/v1
    kind: Tenant
    metadata: {name: example}
    status: {currentState: Initialized, healthStatus: green}
