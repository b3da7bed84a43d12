# A service with a sidecar, as a chart would deploy it. With its status and managedFields, a pod is about 7 KB of JSON.
metadata:
  labels:
    app.kubernetes.io/name: app-00000
    app.kubernetes.io/instance: app-00000-production
    app.kubernetes.io/version: 1.42.0
  annotations:
    prometheus.io/scrape: "true"
spec:
  containers:
  - name: server
    image: registry.example.com/shop/app-00000:1.42.0
    ports:
    - {name: http, containerPort: 8080}
    env:
    - {name: SERVICE_NAME, value: app-00000}
    - name: DATABASE_URL
      valueFrom:
        secretKeyRef: {name: app-00000-database, key: url}
    resources:
      requests: {cpu: 100m, memory: 128Mi}
      limits: {memory: 256Mi}
    readinessProbe:
      httpGet: {path: /readyz, port: http}
    volumeMounts:
    - {name: config, mountPath: /etc/app, readOnly: true}
  - name: sidecar
    image: registry.example.com/mesh/proxy:2.7.1
    resources:
      requests: {cpu: 10m, memory: 32Mi}
  volumes:
  - name: config
    configMap: {name: app-00000-config}
