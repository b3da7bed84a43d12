source: https://github.com/kubernetes/kubernetes/issues/100248
why: The Job has failed for good, so waiting for completion is pointless.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: BackoffLimitExceeded
objects:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
    uid: ade7b5e7-100b-589a-a443-9e8544871b53
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: migrate}
  spec:
    completions: 1
    parallelism: 1
    backoffLimit: 1
    suspend: false
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: ade7b5e7-100b-589a-a443-9e8544871b53}
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: ade7b5e7-100b-589a-a443-9e8544871b53, batch.kubernetes.io/job-name: migrate}
      spec:
        restartPolicy: Never
        containers:
        - {name: migrate, image: 'registry.example.com/shop/migrate:1.0'}
  status:
    startTime: '2026-01-10T08:00:00Z'
    failed: 2
    ready: 0
    conditions:
    - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-01-10T08:10:01Z', reason: BackoffLimitExceeded, message: Job has reached
        the specified backoff limit}
    - {type: Failed, status: 'True', lastTransitionTime: '2026-01-10T08:10:01Z', reason: BackoffLimitExceeded, message: Job has reached the specified
        backoff limit}
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-r0m5t
    namespace: shop
    uid: 670c8da0-d1a6-5009-8924-08e98fd66fae
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: ade7b5e7-100b-589a-a443-9e8544871b53, batch.kubernetes.io/job-name: migrate}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: migrate, uid: ade7b5e7-100b-589a-a443-9e8544871b53, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - {name: migrate, image: 'registry.example.com/shop/migrate:1.0'}
    nodeName: node-a
  status:
    phase: Failed
    startTime: '2026-01-10T08:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: PodFailed}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    containerStatuses:
    - name: migrate
      image: registry.example.com/shop/migrate:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-10T08:00:00Z', finishedAt: '2026-01-10T08:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-r1m5t
    namespace: shop
    uid: b7b2227d-d5e3-5423-8a1a-df78c6c4c1a6
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: ade7b5e7-100b-589a-a443-9e8544871b53, batch.kubernetes.io/job-name: migrate}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: migrate, uid: ade7b5e7-100b-589a-a443-9e8544871b53, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - {name: migrate, image: 'registry.example.com/shop/migrate:1.0'}
    nodeName: node-a
  status:
    phase: Failed
    startTime: '2026-01-10T08:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-10T08:00:00Z', reason: PodFailed}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z'}
    containerStatuses:
    - name: migrate
      image: registry.example.com/shop/migrate:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-10T08:00:00Z', finishedAt: '2026-01-10T08:00:00Z'}
