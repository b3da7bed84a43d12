source: https://github.com/argoproj/argo-cd/issues/14607
why: A published hostname counts as an address just as an IP does.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, uid: 8018721e-21dd-5371-965b-c83c9df5fa45, generation: 1, creationTimestamp: '2026-01-05T09:00:00Z'}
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
    loadBalancer:
      ingress:
      - {hostname: edge.example.com}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, uid: 71517e23-7977-57c0-9c2f-e15875b0e78c, creationTimestamp: '2026-01-05T09:00:00Z'}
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
    uid: a5fc9eee-6420-5d0c-a3aa-a11fd0b7d433
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {kubernetes.io/service-name: web}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: web, uid: 71517e23-7977-57c0-9c2f-e15875b0e78c, controller: true, blockOwnerDeletion: true}
  addressType: IPv4
  endpoints:
  - addresses: [192.0.2.10]
    conditions: {ready: true}
    targetRef: {kind: Pod, namespace: shop, name: web, uid: 1ba821e2-8adf-527a-8763-8618717df7ce}
  ports:
  - {name: main, port: 80, protocol: TCP}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: 1ba821e2-8adf-527a-8763-8618717df7ce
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
