- name: CiliumClusterwideNetworkPolicy, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: cilium.io/v1
    kind: CiliumClusterwideNetworkPolicy
    metadata: {name: example}
    spec: {}
