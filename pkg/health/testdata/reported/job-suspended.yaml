source: https://github.com/argoproj/argo-cd/issues/11603
why: The Job was created suspended on purpose.
at: '2026-01-15T12:00:00Z'
want: [Suspended]
objects:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
    uid: 8b895ad8-ef7d-5cdd-96c7-4707eb713a0d
    generation: 1
    creationTimestamp: '2026-01-10T08:00:00Z'
    labels: {app: migrate}
  spec:
    completions: 1
    parallelism: 1
    backoffLimit: 1
    suspend: true
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: 8b895ad8-ef7d-5cdd-96c7-4707eb713a0d}
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: 8b895ad8-ef7d-5cdd-96c7-4707eb713a0d, batch.kubernetes.io/job-name: migrate}
      spec:
        restartPolicy: Never
        containers:
        - {name: migrate, image: 'registry.example.com/shop/migrate:1.0'}
  status:
    ready: 0
    conditions:
    - {type: Suspended, status: 'True', lastTransitionTime: '2026-01-10T08:00:00Z', reason: JobSuspended, message: Job suspended}
