# Four users write Stacks in shop, and differ in whom they may impersonate:
#   writer    nobody
#   deployer  the account deployer
#   editor    every account in shop
#   outsider  every account in another namespace
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Secret
metadata: {name: password, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: write-stacks, namespace: shop}
rules: [{apiGroups: [vitals.dev], resources: [stacks], verbs: [get, create, patch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: be-deployer, namespace: shop}
rules: [{apiGroups: [""], resources: [serviceaccounts], resourceNames: [deployer], verbs: [impersonate]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: write-stacks, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: write-stacks}
subjects: [{kind: User, name: writer}, {kind: User, name: deployer}, {kind: User, name: outsider}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: be-deployer, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: be-deployer}
subjects: [{kind: User, name: deployer}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: edit, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
subjects: [{kind: User, name: editor}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: edit, namespace: default}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
subjects: [{kind: User, name: outsider}]
