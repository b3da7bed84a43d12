source: https://github.com/docker-archive/compose-cli/issues/1232
why: The backends are ready but no load balancer was ever provisioned, so a cluster IP alone is not success.
at: '2026-01-15T12:00:00Z'
want: [Progressing, Unhealthy]
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, uid: 414ca290-d287-5f6f-a56d-08915192fdfd, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    type: LoadBalancer
    clusterIP: 10.96.0.20
    ports:
    - {name: main, port: 80, targetPort: 80, protocol: TCP}
    selector: {app: web}
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: web-h7k2q
    namespace: shop
    uid: a17e1e26-9fb7-5ed5-bfba-356eff2023b6
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {kubernetes.io/service-name: web}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: web, uid: 414ca290-d287-5f6f-a56d-08915192fdfd, controller: true, blockOwnerDeletion: true}
  addressType: IPv4
  endpoints:
  - addresses: [192.0.2.10]
    conditions: {ready: true}
    targetRef: {kind: Pod, namespace: shop, name: web, uid: 842e622b-28eb-5a08-b076-89a9b1124d68}
  ports:
  - {name: main, port: 80, protocol: TCP}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: 842e622b-28eb-5a08-b076-89a9b1124d68
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {app: web}
  spec:
    restartPolicy: Always
    containers:
    - {name: web, image: 'registry.example.com/shop/web:1.0'}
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
