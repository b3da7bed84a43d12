source: https://github.com/argoproj/argo-cd/issues/21047
why: An init container with restartPolicy Always is supposed to keep running.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: 38099907-1d20-50ab-aaf8-26c79856dc7a
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
    initContainers:
    - {name: proxy, image: 'registry.example.com/shop/proxy:1.0', restartPolicy: Always}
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
    initContainerStatuses:
    - name: proxy
      image: registry.example.com/shop/proxy:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-05T09:01:00Z'}
