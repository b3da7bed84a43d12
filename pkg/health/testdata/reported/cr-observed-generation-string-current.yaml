source: https://github.com/fluxcd/flux2/issues/4632
why: The observed generation is a numeric string that matches, on an object with no Ready condition.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, uid: 9d5d1d1d-3c15-5a86-a7b0-ed0c065c1edd, generation: 4, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        restartPolicy: Always
        containers:
        - {name: web, image: 'registry.example.com/shop/web:1.0'}
    strategy:
      canary: {}
  status:
    observedGeneration: '4'
    phase: Healthy
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Healthy, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: RolloutHealthy, message: Rollout is healthy, lastUpdateTime: '2026-01-05T09:01:00Z'}
    - {type: Available, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: AvailableReason, message: Rollout has minimum availability,
      lastUpdateTime: '2026-01-05T09:01:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NewReplicaSetAvailable, message: The newest ReplicaSet
        has successfully progressed., lastUpdateTime: '2026-01-05T09:01:00Z'}
