# This makes the controller as strong as the strongest service account in the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: vitals-controller-installer
rules:
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [impersonate]
