source: https://github.com/pulumi/pulumi-kubernetes/issues/799
why: A Service without a selector is backed by hand-written endpoints and will never have pods.
at: '2026-01-15T12:00:00Z'
want: [Healthy]
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: legacy-db, namespace: shop, uid: 2136e912-80db-5916-a1f8-9822e253ac21, creationTimestamp: '2026-01-05T09:00:00Z'}
  spec:
    type: ClusterIP
    clusterIP: 10.96.0.20
    ports:
    - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: legacy-db-h7k2q
    namespace: shop
    uid: 7bc8e047-a32b-52ed-a7d3-d0536933f21c
    generation: 1
    creationTimestamp: '2026-01-05T09:00:00Z'
    labels: {kubernetes.io/service-name: legacy-db}
  addressType: IPv4
  endpoints:
  - addresses: [192.0.2.10]
    conditions: {ready: true}
  ports:
  - {name: main, port: 5432, protocol: TCP}
