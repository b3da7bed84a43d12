source: https://github.com/argoproj/argo-cd/issues/6527
why: A StatefulSet has no deadline or failure condition, so only its pod reveals that the update is stuck.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: CrashLoopBackOff
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
    uid: 110f63d7-ebaf-5702-a1b5-ac8906e4bee4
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
      rollingUpdate: {partition: 0}
  status: {observedGeneration: 2, replicas: 3, availableReplicas: 2, currentRevision: db-5f6c8d7b9, updateRevision: db-8b7d6c5f4, readyReplicas: 2,
    currentReplicas: 2, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    uid: 828189e9-c36e-55a3-84c2-ed3bd72b362c
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 110f63d7-ebaf-5702-a1b5-ac8906e4bee4, controller: true, blockOwnerDeletion: true}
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
    uid: d274ba80-6e58-5098-9341-e26398295f2a
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db, controller-revision-hash: db-5f6c8d7b9, statefulset.kubernetes.io/pod-name: db-1}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 110f63d7-ebaf-5702-a1b5-ac8906e4bee4, controller: true, blockOwnerDeletion: true}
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
    uid: 8a011c85-3036-540e-9d1b-c3eba5ff3591
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: db, controller-revision-hash: db-8b7d6c5f4, statefulset.kubernetes.io/pod-name: db-2}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 110f63d7-ebaf-5702-a1b5-ac8906e4bee4, controller: true, blockOwnerDeletion: true}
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
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with unready
        status: [db]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with
        unready status: [db]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    containerStatuses:
    - name: db
      image: registry.example.com/shop/db:1.1
      imageID: ''
      ready: false
      started: false
      restartCount: 1400
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=db}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-15T11:59:55Z', finishedAt: '2026-01-15T11:59:55Z'}
