source: https://github.com/argoproj/argo-cd/issues/5620
why: The claim looks just like one waiting for a consumer, but it names a class that is not there.
at: '2026-01-15T12:00:00Z'
want: [Unhealthy]
mention: fast-ssd
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
    uid: b574126d-b33b-5cd4-b5cc-7c89a1a7c722
    creationTimestamp: '2026-01-05T09:00:00Z'
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    storageClassName: fast-ssd
    volumeMode: Filesystem
    resources:
      requests: {storage: 5Gi}
  status: {phase: Pending}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: standard, uid: 4f17818f-7e7c-5a4d-9d2b-b2a9d2cfbd07, creationTimestamp: '2026-01-05T09:00:00Z'}
  provisioner: disk.csi.example.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: Event
  metadata: {name: data.188a1b2c3d4e5f60, namespace: shop, uid: b1fe8bc7-bd26-5f3d-89e8-32751c4d7e57, creationTimestamp: '2026-01-10T08:00:00Z'}
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data, uid: b574126d-b33b-5cd4-b5cc-7c89a1a7c722}
  type: Warning
  reason: ProvisioningFailed
  message: storageclass.storage.k8s.io "fast-ssd" not found
  count: 900
  firstTimestamp: '2026-01-10T08:00:00Z'
  lastTimestamp: '2026-01-15T11:59:55Z'
