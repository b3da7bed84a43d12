source: https://github.com/k8sgpt-ai/k8sgpt/issues/792
why: The useful cause sits in the last termination state, behind the generic back-off reason.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: OOMKilled
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: 4d58fad9-806f-577d-8a7e-2fac33ddf0f2
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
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
            limits: {memory: 64Mi}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NewReplicaSetAvailable, message: The newest ReplicaSet
        has successfully progressed., lastUpdateTime: '2026-01-05T09:01:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6d4f7b9c8
    namespace: shop
    uid: d02fafdb-a7a5-5dbf-b7e5-14d579bb5266
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: 4d58fad9-806f-577d-8a7e-2fac33ddf0f2, controller: true, blockOwnerDeletion: true}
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
            limits: {memory: 64Mi}
  status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x0k2p
    namespace: shop
    uid: 115de9b8-209b-5abd-949f-41d39420ec66
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: d02fafdb-a7a5-5dbf-b7e5-14d579bb5266, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - name: web
      image: registry.example.com/shop/web:1.0
      resources:
        limits: {memory: 64Mi}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-05T09:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with unready
        status: [web]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with
        unready status: [web]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 1400
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=web}
      lastState:
        terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-01-15T11:59:55Z', finishedAt: '2026-01-15T11:59:55Z'}
