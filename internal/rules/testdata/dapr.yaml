- name: Component, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: dapr.io/v1
    kind: Component
    metadata: {name: example}
    spec: {}
