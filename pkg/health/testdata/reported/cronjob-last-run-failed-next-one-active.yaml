source: https://github.com/argoproj/argo-cd/issues/24429
why: The last finished run failed, and the start of another run is no evidence of recovery.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: BackoffLimitExceeded
objects:
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, uid: 4b37eb8e-5fb9-55c0-9cc7-c80276c94a91, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    schedule: 0 * * * *
    suspend: false
    concurrencyPolicy: Forbid
    jobTemplate:
      spec:
        backoffLimit: 1
        template:
          metadata:
            labels: {app: report}
          spec:
            restartPolicy: Never
            containers:
            - {name: report, image: 'registry.example.com/shop/report:1.0'}
  status:
    lastScheduleTime: '2026-01-15T12:00:00Z'
    lastSuccessfulTime: '2026-01-10T08:10:01Z'
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: report-29474640, uid: 096fc1f6-73a2-50be-8f97-27cdc44156ee}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: report-29474580
    namespace: shop
    uid: 7ba6c563-15b1-565f-be26-4e952c5e50de
    generation: 1
    creationTimestamp: '2026-01-15T11:00:00Z'
    labels: {app: report}
    ownerReferences:
    - {apiVersion: batch/v1, kind: CronJob, name: report, uid: 4b37eb8e-5fb9-55c0-9cc7-c80276c94a91, controller: true, blockOwnerDeletion: true}
  spec:
    completions: 1
    parallelism: 1
    backoffLimit: 1
    suspend: false
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: 7ba6c563-15b1-565f-be26-4e952c5e50de}
    template:
      metadata:
        labels: {app: report, batch.kubernetes.io/controller-uid: 7ba6c563-15b1-565f-be26-4e952c5e50de, batch.kubernetes.io/job-name: report-29474580}
      spec:
        restartPolicy: Never
        containers:
        - {name: report, image: 'registry.example.com/shop/report:1.0'}
  status:
    startTime: '2026-01-15T11:00:00Z'
    failed: 2
    ready: 0
    conditions:
    - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-01-15T11:02:00Z', reason: BackoffLimitExceeded, message: Job has reached
        the specified backoff limit}
    - {type: Failed, status: 'True', lastTransitionTime: '2026-01-15T11:02:00Z', reason: BackoffLimitExceeded, message: Job has reached the specified
        backoff limit}
- apiVersion: v1
  kind: Pod
  metadata:
    name: report-29474580-r0m5t
    namespace: shop
    uid: bb1d7a5a-7bb3-5f27-9c72-b7bb32799c0b
    generation: 1
    creationTimestamp: '2026-01-15T11:00:00Z'
    labels: {app: report, batch.kubernetes.io/controller-uid: 7ba6c563-15b1-565f-be26-4e952c5e50de, batch.kubernetes.io/job-name: report-29474580}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: report-29474580, uid: 7ba6c563-15b1-565f-be26-4e952c5e50de, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - {name: report, image: 'registry.example.com/shop/report:1.0'}
    nodeName: node-a
  status:
    phase: Failed
    startTime: '2026-01-15T11:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T11:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:00:00Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-15T11:00:00Z', reason: PodFailed}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:00:00Z'}
    containerStatuses:
    - name: report
      image: registry.example.com/shop/report:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-15T11:00:00Z', finishedAt: '2026-01-15T11:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: report-29474580-r1m5t
    namespace: shop
    uid: de5b479d-fd6d-5749-bc7c-ca2674c19163
    generation: 1
    creationTimestamp: '2026-01-15T11:00:00Z'
    labels: {app: report, batch.kubernetes.io/controller-uid: 7ba6c563-15b1-565f-be26-4e952c5e50de, batch.kubernetes.io/job-name: report-29474580}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: report-29474580, uid: 7ba6c563-15b1-565f-be26-4e952c5e50de, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - {name: report, image: 'registry.example.com/shop/report:1.0'}
    nodeName: node-a
  status:
    phase: Failed
    startTime: '2026-01-15T11:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T11:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:00:00Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-01-15T11:00:00Z', reason: PodFailed}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:00:00Z'}
    containerStatuses:
    - name: report
      image: registry.example.com/shop/report:1.0
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-15T11:00:00Z', finishedAt: '2026-01-15T11:00:00Z'}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: report-29474640
    namespace: shop
    uid: 096fc1f6-73a2-50be-8f97-27cdc44156ee
    generation: 1
    creationTimestamp: '2026-01-15T12:00:00Z'
    labels: {app: report}
    ownerReferences:
    - {apiVersion: batch/v1, kind: CronJob, name: report, uid: 4b37eb8e-5fb9-55c0-9cc7-c80276c94a91, controller: true, blockOwnerDeletion: true}
  spec:
    completions: 1
    parallelism: 1
    backoffLimit: 1
    suspend: false
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: 096fc1f6-73a2-50be-8f97-27cdc44156ee}
    template:
      metadata:
        labels: {app: report, batch.kubernetes.io/controller-uid: 096fc1f6-73a2-50be-8f97-27cdc44156ee, batch.kubernetes.io/job-name: report-29474640}
      spec:
        restartPolicy: Never
        containers:
        - {name: report, image: 'registry.example.com/shop/report:1.0'}
  status: {startTime: '2026-01-15T12:00:00Z', active: 1, ready: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: report-29474640-r0m5t
    namespace: shop
    uid: 7012d90b-320e-54dd-870d-cc20821687bd
    generation: 1
    creationTimestamp: '2026-01-15T12:00:00Z'
    labels: {app: report, batch.kubernetes.io/controller-uid: 096fc1f6-73a2-50be-8f97-27cdc44156ee, batch.kubernetes.io/job-name: report-29474640}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: report-29474640, uid: 096fc1f6-73a2-50be-8f97-27cdc44156ee, controller: true, blockOwnerDeletion: true}
  spec:
    restartPolicy: Never
    containers:
    - {name: report, image: 'registry.example.com/shop/report:1.0'}
    nodeName: node-a
  status:
    phase: Running
    startTime: '2026-01-15T12:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-01-15T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-01-15T12:00:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-01-15T12:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T12:00:00Z'}
    containerStatuses:
    - name: report
      image: registry.example.com/shop/report:1.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-01-15T12:00:00Z'}
