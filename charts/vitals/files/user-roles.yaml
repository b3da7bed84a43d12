# Copied from manifests/observer/user-roles.yaml by `make generate`. DO NOT EDIT.
# Kubernetes passes `view` on to `edit`, and `edit` on to `admin`.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: vitals-view
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- apiGroups: [vitals.dev]
  resources: [stacks, stacks/status, healthrules]
  verbs: [get, list, watch]
---
# No stacks/status, which holds the inventory that pruning trusts, and no
# HealthRules, which decide verdicts in every namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: vitals-edit
  labels:
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [vitals.dev]
  resources: [stacks]
  verbs: [create, update, patch, delete, deletecollection]
