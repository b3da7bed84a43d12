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
---
# Includes the kinds that operators add to `view`. No Secrets.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: vitals-controller-view
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: vitals-controller-operators
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: vitals-controller-operators
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: vitals-controller-granted
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: vitals-controller-granted
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: vitals-system
