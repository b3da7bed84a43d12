source: https://github.com/argoproj/argo-cd/issues/6287
why: An autoscaler just doubled the replicas and the new pods are starting without any error.
at: '2026-01-15T12:00:00Z'
want: [Progressing, Healthy]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: 900b9467-dff6-5d59-b7b7-711629b9463e
    generation: 2
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 4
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
    replicas: 4
    updatedReplicas: 4
    readyReplicas: 2
    availableReplicas: 2
    unavailableReplicas: 2
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: MinimumReplicasUnavailable, message: Deployment does
        not have minimum availability., lastUpdateTime: '2026-01-15T11:59:55Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NewReplicaSetAvailable, message: The newest ReplicaSet
        has successfully progressed., lastUpdateTime: '2026-01-05T09:01:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6d4f7b9c8
    namespace: shop
    uid: 4e9f0480-d079-5b4c-b7d8-04b4a6ff39d3
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: 900b9467-dff6-5d59-b7b7-711629b9463e, controller: true, blockOwnerDeletion: true}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web, pod-template-hash: 6d4f7b9c8}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 6d4f7b9c8}
      spec:
        restartPolicy: Always
        containers:
        - {name: web, image: 'registry.example.com/shop/web:1.0'}
  status: {observedGeneration: 1, replicas: 4, fullyLabeledReplicas: 4, readyReplicas: 2, availableReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x0k2p
    namespace: shop
    uid: 4f2591e3-3858-5e58-9d07-b6223f0ec7e0
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 4e9f0480-d079-5b4c-b7d8-04b4a6ff39d3, controller: true, blockOwnerDeletion: true}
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
    uid: e2a8b8db-dbd6-568e-b590-8288ba901bba
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 4e9f0480-d079-5b4c-b7d8-04b4a6ff39d3, controller: true, blockOwnerDeletion: true}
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
    name: web-6d4f7b9c8-x2k2p
    namespace: shop
    uid: 761ea340-eb6f-5e61-9572-ef0601208159
    generation: 1
    creationTimestamp: '2026-01-15T11:59:55Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 4e9f0480-d079-5b4c-b7d8-04b4a6ff39d3, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    nodeName: node-a
  status:
    phase: Pending
    startTime: '2026-01-15T11:59:55Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: ContainersNotReady, message: 'containers with unready
        status: [web]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: ContainersNotReady, message: 'containers with
        unready status: [web]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x3k2p
    namespace: shop
    uid: 50a8b914-9267-57f8-9c2b-3f8f50abe092
    generation: 1
    creationTimestamp: '2026-01-15T11:59:55Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 4e9f0480-d079-5b4c-b7d8-04b4a6ff39d3, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    nodeName: node-a
  status:
    phase: Pending
    startTime: '2026-01-15T11:59:55Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: ContainersNotReady, message: 'containers with unready
        status: [web]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: ContainersNotReady, message: 'containers with
        unready status: [web]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
