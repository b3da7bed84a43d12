source: https://github.com/helm/helm/issues/11773
why: One ordinal above the partition is still to be updated and the first replacement is starting.
at: '2026-01-15T12:00:00Z'
want: [Progressing]
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
    uid: 7edc1992-738e-5eee-a11d-f15408505d4e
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
      rollingUpdate: {partition: 1}
  status: {observedGeneration: 2, replicas: 3, availableReplicas: 2, currentRevision: db-5f6c8d7b9, updateRevision: db-8b7d6c5f4, readyReplicas: 2,
    currentReplicas: 2, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    uid: 2c8f73ac-1339-5bc9-af56-e2051b8b6d32
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 7edc1992-738e-5eee-a11d-f15408505d4e, controller: true, blockOwnerDeletion: true}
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
    uid: 395710c1-ed79-5f44-bd75-ced558dffefd
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-1}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 7edc1992-738e-5eee-a11d-f15408505d4e, controller: true, blockOwnerDeletion: true}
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
    uid: 10023e96-9085-5067-a058-f670eb5d8cc4
    generation: 1
    creationTimestamp: '2026-01-15T11:59:55Z'
    labels: {app: db, controller-revision-hash: db-8b7d6c5f4, statefulset.kubernetes.io/pod-name: db-2}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 7edc1992-738e-5eee-a11d-f15408505d4e, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: db, image: 'registry.example.com/shop/db:1.1'}
    nodeName: node-a
  status:
    phase: Pending
    startTime: '2026-01-15T11:59:55Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: ContainersNotReady, message: 'containers with unready
        status: [db]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: ContainersNotReady, message: 'containers with
        unready status: [db]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    containerStatuses:
    - name: db
      image: registry.example.com/shop/db:1.1
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
