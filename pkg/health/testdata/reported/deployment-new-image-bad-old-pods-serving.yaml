source: https://github.com/Shopify/krane/issues/69
why: Old pods keep Available true while the new revision can never start, and the cause is the image rather than the deadline.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: ImagePullBackOff
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: d44bd01c-e6df-5598-a25b-13bec5de1ec0
    generation: 2
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '2'}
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
        - {name: web, image: 'registry.example.com/shop/web:no-such-tag'}
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability., lastUpdateTime: '2026-01-05T09:01:00Z'}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-01-10T08:10:01Z', reason: ProgressDeadlineExceeded, message: The newest ReplicaSet
        has timed out progressing., lastUpdateTime: '2026-01-10T08:10:01Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7c9b5d6f4
    namespace: shop
    uid: 91d24948-60e7-5740-ae3b-98b3996b0e08
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web, pod-template-hash: 7c9b5d6f4}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: d44bd01c-e6df-5598-a25b-13bec5de1ec0, controller: true, blockOwnerDeletion: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 7c9b5d6f4}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 7c9b5d6f4}
      spec:
        restartPolicy: Always
        containers:
        - {name: web, image: 'registry.example.com/shop/web:no-such-tag'}
  status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-7c9b5d6f4-x0k2p
    namespace: shop
    uid: aea8ec86-963a-503d-9a25-f0e422181844
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web, pod-template-hash: 7c9b5d6f4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-7c9b5d6f4, uid: 91d24948-60e7-5740-ae3b-98b3996b0e08, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:no-such-tag'}
    nodeName: node-a
  status:
    phase: Pending
    startTime: '2026-01-10T08:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with unready
        status: [web]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with
        unready status: [web]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:no-such-tag
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/shop/web:no-such-tag"'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6d4f7b9c8
    namespace: shop
    uid: 2f745948-f8b8-5de9-9f97-226668132302
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: d44bd01c-e6df-5598-a25b-13bec5de1ec0, controller: true, blockOwnerDeletion: true}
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
        - {name: web, image: 'registry.example.com/shop/web:1.0'}
  status: {observedGeneration: 1, replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x0k2p
    namespace: shop
    uid: 9577d6a6-d6ce-5e79-8984-d74e778ce963
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 2f745948-f8b8-5de9-9f97-226668132302, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-05T09:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x1k2p
    namespace: shop
    uid: 6e09aeab-5062-5be1-8718-1f9455e118b2
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 2f745948-f8b8-5de9-9f97-226668132302, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-05T09:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
