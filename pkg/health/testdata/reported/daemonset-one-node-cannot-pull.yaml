source: https://github.com/argoproj/argo-cd/issues/11473
why: One node has been unable to pull the image for days while the others are fine.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: ImagePullBackOff
objects:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: shop
    uid: 0e607e86-fb54-5cbb-b1c5-9f10ed11a00d
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: agent}
  spec:
    selector:
      matchLabels: {app: agent}
    template:
      metadata:
        labels: {app: agent}
      spec:
        restartPolicy: Always
        containers:
        - {name: agent, image: 'registry.example.com/shop/agent:1.0'}
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
  status: {currentNumberScheduled: 3, desiredNumberScheduled: 3, numberMisscheduled: 0, numberReady: 2, observedGeneration: 1, updatedNumberScheduled: 3,
    numberAvailable: 2, numberUnavailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: agent-q0z7d
    namespace: shop
    uid: bdcffd54-4d7c-5b8b-a973-a1a283c43190
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: agent, controller-revision-hash: 59c7d8f6b, pod-template-generation: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: 0e607e86-fb54-5cbb-b1c5-9f10ed11a00d, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: agent, image: 'registry.example.com/shop/agent:1.0'}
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
    - name: agent
      image: registry.example.com/shop/agent:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: agent-q1z7d
    namespace: shop
    uid: ff02fdd2-2f2e-5c1a-9668-434aa5fb66df
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: agent, controller-revision-hash: 59c7d8f6b, pod-template-generation: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: 0e607e86-fb54-5cbb-b1c5-9f10ed11a00d, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: agent, image: 'registry.example.com/shop/agent:1.0'}
    nodeName: node-b
  status:
    phase: Running
    startTime: '2026-01-05T09:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-05T09:01:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    containerStatuses:
    - name: agent
      image: registry.example.com/shop/agent:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: agent-q2z7d
    namespace: shop
    uid: 39b39619-54d0-5f41-a97e-2aeb7005c8b1
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: agent, controller-revision-hash: 59c7d8f6b, pod-template-generation: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: 0e607e86-fb54-5cbb-b1c5-9f10ed11a00d, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Always
    containers:
    - {name: agent, image: 'registry.example.com/shop/agent:1.0'}
    nodeName: node-c
  status:
    phase: Pending
    startTime: '2026-01-05T09:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with unready
        status: [agent]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with
        unready status: [agent]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-05T09:00:00Z'}
    containerStatuses:
    - name: agent
      image: registry.example.com/shop/agent:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/shop/agent:1.0"'}
