source: https://github.com/argoproj/argo-cd/issues/29201
why: The class binds only when a pod arrives and no pod wants the claim, so Pending is its resting state.
at: '2026-01-15T12:00:00Z'
want: [Healthy, Suspended]
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
    uid: 8dabac52-1d49-5b9d-b3ce-353ab2fc7ea6
    creationTimestamp: '2026-01-05T09:00:00Z'
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    storageClassName: standard
    volumeMode: Filesystem
    resources:
      requests: {storage: 5Gi}
  status: {phase: Pending}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: standard, uid: 54d4a5ad-92bb-539a-985b-4c726052b592, creationTimestamp: '2026-01-05T09:00:00Z'}
  provisioner: disk.csi.example.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: Event
  metadata: {name: data.188a1b2c3d4e5f60, namespace: shop, uid: 641434ad-9677-5a76-ab8c-9bf7fad46c53, creationTimestamp: '2026-01-10T08:00:00Z'}
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data, uid: 8dabac52-1d49-5b9d-b3ce-353ab2fc7ea6}
  type: Normal
  reason: WaitForFirstConsumer
  message: waiting for first consumer to be created before binding
  count: 900
  firstTimestamp: '2026-01-10T08:00:00Z'
  lastTimestamp: '2026-01-15T11:59:55Z'
