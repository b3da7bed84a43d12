source: https://github.com/kubernetes/kubernetes/issues/87444
why: All containers are ready, so the answer is only useful if it names the gate that holds the pod back.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy, Progressing]
mention: lb.example.com/registered
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: 8181930d-1900-5baa-9cbd-b6d04198dbea
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: web}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    readinessGates:
    - {conditionType: lb.example.com/registered}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-10T08:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: ReadinessGatesNotReady, message: corresponding condition
        of pod readiness gate "lb.example.com/registered" does not exist.}
    containerStatuses:
    - name: web
      image: registry.example.com/shop/web:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-10T08:00:00Z'}
