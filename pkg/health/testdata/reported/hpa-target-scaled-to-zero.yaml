source: https://github.com/argoproj/argo-cd/issues/5424
why: Scaling the target to zero is the documented way to switch an autoscaler off.
at: '2026-01-15T12:00:00Z'
want: [Healthy, Suspended]
objects:
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, uid: 6b6f44e0-513f-510e-93dc-ae4912151797, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 1
    maxReplicas: 4
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
  status:
    desiredReplicas: 0
    conditions:
    - {type: AbleToScale, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: SucceededGetScale, message: the current scale of
        the target was read}
    - {type: ScalingActive, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ScalingDisabled, message: scaling is off because
        the target has zero replicas}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: 97cec898-6510-57cf-b8a3-a065f78f7e1c
    generation: 2
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        restartPolicy: Always
        containers:
        - {name: web, image: 'registry.example.com/shop/web:1.0'}
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  status:
    observedGeneration: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability., lastUpdateTime: '2026-01-05T09:01:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NewReplicaSetAvailable, message: The newest ReplicaSet
        has successfully progressed., lastUpdateTime: '2026-01-05T09:01:00Z'}
