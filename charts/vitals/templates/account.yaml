apiVersion: v1
kind: ServiceAccount
metadata:
  name: vitals-controller
  namespace: {{ .Release.Namespace | quote }}
---
# No resourceNames: the Lease's name varies with --namespaces.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: vitals-leader-election
  namespace: {{ .Release.Namespace | quote }}
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: vitals-leader-election
  namespace: {{ .Release.Namespace | quote }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: vitals-leader-election
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: {{ .Release.Namespace | quote }}
