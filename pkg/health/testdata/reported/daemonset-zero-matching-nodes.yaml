source: https://github.com/jupyter-infra/jupyter-deploy/issues/337
why: The controller has seen the spec and found no eligible node, so there is nothing to run.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: shop
    uid: 7f1ef6a0-aadf-5449-aa81-e8a842cc0601
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: agent}
  spec:
    selector:
      matchLabels: {app: agent}
    template:
      metadata:
        labels: {app: agent}
      spec:
        restartPolicy: Always
        containers:
        - {name: agent, image: 'registry.example.com/shop/agent:1.0'}
        nodeSelector: {example.com/gpu: 'true'}
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
  status: {currentNumberScheduled: 0, desiredNumberScheduled: 0, numberMisscheduled: 0, numberReady: 0, observedGeneration: 1}
