- name: BFDProfile, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: metallb.io/v1
    kind: BFDProfile
    metadata: {name: example}
    spec: {}
