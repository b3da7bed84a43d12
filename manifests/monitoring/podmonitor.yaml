apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: vitals
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: vitals
  podMetricsEndpoints:
  - port: http
    # Keeps the Stack's namespace, which the pod's would otherwise replace.
    honorLabels: true
