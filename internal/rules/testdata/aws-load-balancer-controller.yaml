- name: IngressClassParams, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: elbv2.k8s.aws/v1
    kind: IngressClassParams
    metadata: {name: example}
    spec: {}

- name: TargetGroupBinding, bound
  want: Healthy
  mention: Bound
  object:
    apiVersion: elbv2.k8s.aws/v1
    kind: TargetGroupBinding
    metadata: {name: example}
    status: {observedGeneration: 1}
