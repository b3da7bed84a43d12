# What kubectl get prints, cut down: an API that runs out of memory, and a healthy front end.
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, labels: {app: web}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-1-a
    namespace: shop
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-1, controller: true}]
  spec:
    containers: [{name: api, resources: {limits: {memory: 128Mi}}}]
  status:
    phase: Running
    containerStatuses:
    - name: api
      restartCount: 4
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {reason: OOMKilled, exitCode: 137}}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-1
    namespace: shop
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api, controller: true}]
  status: {replicas: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop, generation: 1, labels: {app: api}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
