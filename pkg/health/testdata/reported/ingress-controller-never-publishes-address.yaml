source: https://github.com/argoproj/argo-cd/issues/14607
why: Many working controllers never write an address, so its absence alone is no proof of failure.
at: '2026-01-15T12:00:00Z'
want: [Healthy, Unknown, Progressing]
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, uid: ee096c80-98b7-5c32-9dae-419421440a9b, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    ingressClassName: edge
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, uid: c705411c-171d-575e-b9bd-3395310cdf7b, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    type: ClusterIP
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
    uid: f6fab945-326e-5eaa-9f9d-9ad9902115c1
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {kubernetes.io/service-name: web}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: web, uid: c705411c-171d-575e-b9bd-3395310cdf7b, controller: true, blockOwnerDeletion: true}
  addressType: IPv4
  endpoints:
  - addresses: [192.0.2.10]
    conditions: {ready: true}
    targetRef: {kind: Pod, namespace: shop, name: web, uid: 85b53495-8e16-5a45-93e9-68a07c2aa2e3}
  ports:
  - {name: main, port: 80, protocol: TCP}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: 85b53495-8e16-5a45-93e9-68a07c2aa2e3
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
