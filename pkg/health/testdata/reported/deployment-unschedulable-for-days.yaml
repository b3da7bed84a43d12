source: https://github.com/radius-project/radius/issues/5968
why: Unschedulable deserves patience while a node may be coming, but after days a person is needed.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: Insufficient memory
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: 7fe4fc95-dc5e-5ccf-aec1-95a0d7dd3918
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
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
            requests: {memory: 900Gi}
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: MinimumReplicasUnavailable, message: Deployment does
        not have minimum availability., lastUpdateTime: '2026-01-10T08:00:00Z'}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-01-10T08:10:01Z', reason: ProgressDeadlineExceeded, message: The newest ReplicaSet
        has timed out progressing., lastUpdateTime: '2026-01-10T08:10:01Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6d4f7b9c8
    namespace: shop
    uid: 904fb3e6-6682-581f-893b-87c44e9cd491
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: 7fe4fc95-dc5e-5ccf-aec1-95a0d7dd3918, controller: true, blockOwnerDeletion: true}
  spec:
    replicas: 1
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
            requests: {memory: 900Gi}
  status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x0k2p
    namespace: shop
    uid: e14fecb9-cc2c-5ce5-be2c-b8487608e147
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 904fb3e6-6682-581f-893b-87c44e9cd491, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - name: web
      image: registry.example.com/shop/web:1.0
      resources:
        requests: {memory: 900Gi}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: Unschedulable, message: '0/3 nodes are available:
        3 Insufficient memory.'}
