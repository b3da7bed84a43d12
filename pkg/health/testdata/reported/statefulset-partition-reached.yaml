source: https://github.com/helm/helm/issues/11773
why: Every ordinal at or above the partition is updated and ready, so the two revisions are meant to differ.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
    uid: 5e4b2757-2d90-51bb-b176-0c8d2bab9639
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
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 2}
  status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, currentRevision: db-5f6c8d7b9, updateRevision: db-8b7d6c5f4, readyReplicas: 3,
    currentReplicas: 2, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    uid: ab9487a5-16f8-5933-8472-57d5241d472e
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 5e4b2757-2d90-51bb-b176-0c8d2bab9639, controller: true, blockOwnerDeletion: true}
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
    uid: 61b7863a-5ec3-5fe4-bdff-87e07f28f282
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-1}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 5e4b2757-2d90-51bb-b176-0c8d2bab9639, controller: true, blockOwnerDeletion: true}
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
    uid: bc599c80-7e31-5b27-8581-4cdaf5e50b48
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: db, controller-revision-hash: db-8b7d6c5f4, statefulset.kubernetes.io/pod-name: db-2}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 5e4b2757-2d90-51bb-b176-0c8d2bab9639, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: db, image: 'registry.example.com/shop/db:1.1'}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-10T08:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    containerStatuses:
    - name: db
      image: registry.example.com/shop/db:1.1
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-10T08:00:00Z'}
