source: https://github.com/argoproj/argo-cd/issues/20171
why: The budget is satisfied exactly, and allowing no evictions can be intended.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, uid: 824dd01f-72ee-5487-86af-65da309e23e5, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    minAvailable: 2
    selector:
      matchLabels: {app: web}
  status:
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 2
    expectedPods: 2
    disruptionsAllowed: 0
    conditions:
    - {type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-01-05T09:01:00Z', reason: InsufficientPods, message: '', observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-a
    namespace: shop
    uid: 036c6566-c061-530e-baa7-a978582a9a58
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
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
    name: web-b
    namespace: shop
    uid: 7cd335e2-06d4-5d7b-8fe9-75227b2ed340
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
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
