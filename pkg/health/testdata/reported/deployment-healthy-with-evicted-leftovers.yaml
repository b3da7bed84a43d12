source: https://github.com/tigera/operator/issues/2098
why: Evicted pods that were already replaced linger under the selector and say nothing about current health.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    uid: 621012ce-83df-53ef-adb4-ed8a049c2604
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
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
        - {name: web, image: 'registry.example.com/shop/web:1.0'}
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability., lastUpdateTime: '2026-01-05T09:01:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z', reason: NewReplicaSetAvailable, message: The newest ReplicaSet
        has successfully progressed., lastUpdateTime: '2026-01-05T09:01:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6d4f7b9c8
    namespace: shop
    uid: 6d8f0aaa-e3f6-51ac-9853-aa95ff6ea816
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: 621012ce-83df-53ef-adb4-ed8a049c2604, controller: true, blockOwnerDeletion: true}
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
    uid: 26d85af7-562f-5ecb-a1cd-6edb721b5568
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 6d8f0aaa-e3f6-51ac-9853-aa95ff6ea816, controller: true, blockOwnerDeletion: true}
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
    uid: 90020fa4-8392-53df-b326-49582482923d
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 6d8f0aaa-e3f6-51ac-9853-aa95ff6ea816, controller: true, blockOwnerDeletion: true}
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
    uid: 2d3c810b-76fd-572a-b9b1-9d10572ae0f5
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 6d8f0aaa-e3f6-51ac-9853-aa95ff6ea816, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    nodeName: node-a
  status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: ephemeral-storage.', startTime: '2026-01-05T09:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d4f7b9c8-x3k2p
    namespace: shop
    uid: cba02c81-c4a6-5f1b-aa06-b9d5a6f6c4f2
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web, pod-template-hash: 6d4f7b9c8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6d4f7b9c8, uid: 6d8f0aaa-e3f6-51ac-9853-aa95ff6ea816, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    nodeName: node-a
  status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: ephemeral-storage.', startTime: '2026-01-05T09:00:00Z'}
