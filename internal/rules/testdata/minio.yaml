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

- name: Tenant, a fault
  want: Unhealthy
  object:
    apiVersion: minio.min.io/v1
    kind: Tenant
    metadata: {name: example}
    status: {currentState: Different versions across MinIO Pools}

- name: Tenant, at work
  want: Progressing
  object:
    apiVersion: minio.min.io/v1
    kind: Tenant
    metadata: {name: example}
    status: {currentState: Provisioning MinIO Statefulset}
