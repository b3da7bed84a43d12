source: https://github.com/argoproj/argo-cd/issues/24428
why: Scheduling was switched off on purpose after a good run.
at: '2026-01-15T12:00:00Z'
want: [Suspended]
objects:
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, uid: 6b37e319-a965-57bd-9d59-05abde23e600, generation: 2, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    schedule: 0 * * * *
    suspend: true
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
  status: {lastScheduleTime: '2026-01-10T08:00:00Z', lastSuccessfulTime: '2026-01-10T08:10:01Z'}
