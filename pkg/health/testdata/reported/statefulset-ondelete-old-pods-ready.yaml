source: https://github.com/argoproj/argo-cd/issues/1881
why: With OnDelete nothing is rolling and all pods are ready, so the revision mismatch is intended.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
    uid: c69a1cd5-a3cf-549f-98ab-47d4a83095e4
    generation: 2
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db}
  spec:
    replicas: 3
    serviceName: db
    podManagementPolicy: OrderedReady
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        restartPolicy: Always
        containers:
        - {name: db, image: 'registry.example.com/shop/db:1.1'}
    updateStrategy: {type: OnDelete}
  status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, currentRevision: db-5f6c8d7b9, updateRevision: db-8b7d6c5f4, readyReplicas: 3,
    currentReplicas: 3}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    uid: 3eb35b2d-481a-57b6-a82f-7b05a9cc08ad
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: c69a1cd5-a3cf-549f-98ab-47d4a83095e4, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: db, image: 'registry.example.com/shop/db:1.0'}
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
    - name: db
      image: registry.example.com/shop/db:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-1
    namespace: shop
    uid: 0f2c0669-4a25-5e72-b698-c90d5406f4d9
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-1}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: c69a1cd5-a3cf-549f-98ab-47d4a83095e4, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: db, image: 'registry.example.com/shop/db:1.0'}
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
    - name: db
      image: registry.example.com/shop/db:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-2
    namespace: shop
    uid: 7f455f32-7654-5f69-8a5a-532dc3978dd1
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-2}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: c69a1cd5-a3cf-549f-98ab-47d4a83095e4, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: db, image: 'registry.example.com/shop/db:1.0'}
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
    - name: db
      image: registry.example.com/shop/db:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
