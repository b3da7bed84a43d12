source: https://github.com/knative/serving/issues/9857
why: No pod exists to inspect, and the quota refusal must win over the generic deadline message.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: exceeded quota
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: fe35aa79-b8f3-55ad-b101-80c3a0ec2416
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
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
        - name: web
          image: registry.example.com/shop/web:1.0
          resources:
            requests: {cpu: '2'}
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  status:
    observedGeneration: 1
    unavailableReplicas: 2
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: MinimumReplicasUnavailable, message: Deployment does
        not have minimum availability., lastUpdateTime: '2026-01-10T08:00:00Z'}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z', reason: FailedCreate, message: 'pods "web-6d4f7b9c8-x0k2p"
        is forbidden: exceeded quota: team-cpu, requested: requests.cpu=2, used: requests.cpu=3, limited: requests.cpu=4', lastUpdateTime: '2026-01-10T08:00:00Z'}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-01-10T08:10:01Z', reason: ProgressDeadlineExceeded, message: The newest ReplicaSet
        has timed out progressing., lastUpdateTime: '2026-01-10T08:10:01Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6d4f7b9c8
    namespace: shop
    uid: ad2d645b-2e82-5596-b3ff-6d87ed7b5a0a
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: fe35aa79-b8f3-55ad-b101-80c3a0ec2416, controller: true, blockOwnerDeletion: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 6d4f7b9c8}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 6d4f7b9c8}
      spec:
        restartPolicy: Always
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          resources:
            requests: {cpu: '2'}
  status:
    observedGeneration: 1
    replicas: 0
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z', reason: FailedCreate, message: 'pods "web-6d4f7b9c8-x0k2p"
        is forbidden: exceeded quota: team-cpu, requested: requests.cpu=2, used: requests.cpu=3, limited: requests.cpu=4'}
