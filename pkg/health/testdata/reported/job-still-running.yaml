source: https://github.com/kubernetes-sigs/cli-utils/issues/350
why: A migration that has merely started must not release whatever waits for it.
at: '2026-01-15T12:00:00Z'
want: [Progressing]
objects:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
    uid: e979dbfb-913b-5b89-bc84-49dc6cf31f23
    generation: 1
    creationTimestamp: '2026-01-15T11:59:55Z'
    labels: {app: migrate}
  spec:
    completions: 1
    parallelism: 1
    backoffLimit: 1
    suspend: false
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: e979dbfb-913b-5b89-bc84-49dc6cf31f23}
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: e979dbfb-913b-5b89-bc84-49dc6cf31f23, batch.kubernetes.io/job-name: migrate}
      spec:
        restartPolicy: Never
        containers:
        - {name: migrate, image: 'registry.example.com/shop/migrate:1.0'}
  status: {startTime: '2026-01-15T11:59:55Z', active: 1, ready: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-r0m5t
    namespace: shop
    uid: 15b5dd66-bc3a-5269-9186-6a36e2faa87c
    generation: 1
    creationTimestamp: '2026-01-15T11:59:55Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: e979dbfb-913b-5b89-bc84-49dc6cf31f23, batch.kubernetes.io/job-name: migrate}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: migrate, uid: e979dbfb-913b-5b89-bc84-49dc6cf31f23, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - {name: migrate, image: 'registry.example.com/shop/migrate:1.0'}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-15T11:59:55Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z'}
    containerStatuses:
    - name: migrate
      image: registry.example.com/shop/migrate:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-15T11:59:55Z'}
