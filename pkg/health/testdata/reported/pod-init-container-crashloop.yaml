source: https://github.com/mortise-org/mortise/issues/43
why: The pod stays Pending with a harmless-looking main container while its init container crashes.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: CrashLoopBackOff
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: 499d095b-7478-537f-bbf3-3ff9e1e7174b
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    initContainers:
    - {name: schema, image: 'registry.example.com/shop/schema:1.0'}
    nodeName: node-a
  status:
    phase: Pending
    startTime: '2026-01-10T08:00:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with unready
        status: [web]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotReady, message: 'containers with
        unready status: [web]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: Initialized, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ContainersNotInitialized, message: 'containers
        with incomplete status: [schema]'}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: PodInitializing}
    initContainerStatuses:
    - name: schema
      image: registry.example.com/shop/schema:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 1400
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=schema}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-15T11:59:55Z', finishedAt: '2026-01-15T11:59:55Z'}
