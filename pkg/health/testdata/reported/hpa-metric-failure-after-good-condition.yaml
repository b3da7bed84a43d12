source: https://github.com/argoproj/argo-cd/issues/26274
why: A good condition listed first must not mask that the autoscaler has had no metrics for days.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: FailedGetResourceMetric
objects:
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, uid: 1d21ab0c-310e-5ebf-a947-bc5c662e041c, creationTimestamp: '2026-01-05T09:00:00Z'}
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
    currentReplicas: 2
    desiredReplicas: 2
    conditions:
    - {type: AbleToScale, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: SucceededGetScale, message: the current scale of
        the target was read}
    - {type: ScalingActive, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: FailedGetResourceMetric, message: 'failed to
        get cpu utilization: missing request for cpu'}
