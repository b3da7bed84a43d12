source: https://github.com/argoproj/argo-cd/issues/7259
why: Some operators run servers with restartPolicy Never, and such a pod is doing its job once it is Ready.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: main-0
    namespace: shop
    uid: 20d17a39-4cf8-559f-8cf0-2b1e027f51b8
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: db}
    ownerReferences:
    - {apiVersion: database.example.com/v1, kind: Database, name: main, uid: 19b0c95e-2c57-5076-8a6c-187d490e283e, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - name: db
      image: registry.example.com/shop/db:1.0
      readinessProbe:
        tcpSocket: {port: 5432}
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
