apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: vitals-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: vitals-controller
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-system
