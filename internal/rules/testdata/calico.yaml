- name: NetworkPolicy, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: crd.projectcalico.org/v1
    kind: NetworkPolicy
    metadata: {name: example}
    spec: {}
