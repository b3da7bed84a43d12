# Repeat these three objects in each namespace that --namespaces names.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: vitals-controller
  namespace: shop
rules:
- apiGroups: [vitals.dev]
  resources: [stacks]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [vitals.dev]
  resources: [stacks/status]
  verbs: [update]
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: vitals-controller
  namespace: shop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: vitals-controller
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-shop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: vitals-controller-view
  namespace: shop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-shop
