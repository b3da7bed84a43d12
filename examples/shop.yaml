# Watches workloads that something else has deployed. The observer profile is enough.
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata:
  name: shop
spec:
  components:
  - name: api
    selector:
      matchLabels: {app: api}
  - name: database
    description: Ask the platform team
    object: {apiVersion: apps/v1, kind: StatefulSet, name: database}
    timeout: 20m
  - name: tls
    object: {apiVersion: cert-manager.io/v1, kind: Certificate, name: shop}
    optional: true
