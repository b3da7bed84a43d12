apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: vitals-controller-installer
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: vitals-controller-installer
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-system
