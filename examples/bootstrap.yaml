# A CRD, a database, a migration and an application, applied all at once. Each Stack proceeds
# the moment that it can, and meanwhile says what it waits for. Needs the installer profile.
#
#   kubectl apply -f examples/bootstrap.yaml
#   kubectl get stacks -n bootstrap --watch
#
# The images are made up, for the simulated nodes of `make cluster`.
apiVersion: v1
kind: Namespace
metadata:
  name: bootstrap
---
# Everything is applied with this account's rights.
apiVersion: v1
kind: ServiceAccount
metadata: {name: deployer, namespace: bootstrap}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: deployer, namespace: bootstrap}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
subjects:
- {kind: ServiceAccount, name: deployer, namespace: bootstrap}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: bootstrap-crd}
rules:
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  resourceNames: [catalogs.shop.example.com]
  verbs: [get, create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: bootstrap-crd}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: bootstrap-crd}
subjects:
- {kind: ServiceAccount, name: deployer, namespace: bootstrap}
---
# Lets the account write the new kind, and the controller watch it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: bootstrap-catalogs-edit
  labels: {rbac.authorization.k8s.io/aggregate-to-edit: "true"}
rules:
- {apiGroups: [shop.example.com], resources: [catalogs], verbs: [get, create, patch, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: bootstrap-catalogs-watch
  labels: {vitals.dev/aggregate-to-controller: "true"}
rules:
- {apiGroups: [shop.example.com], resources: [catalogs], verbs: [get, list, watch]}
---
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata: {name: application, namespace: bootstrap}
spec:
  serviceAccountName: deployer
  deletionPolicy: Delete
  prerequisites:
  - name: crd
    object: {apiVersion: vitals.dev/v1alpha1, kind: Stack, name: crd}
  - name: migration
    description: The schema must be current before the new code runs
    object: {apiVersion: vitals.dev/v1alpha1, kind: Stack, name: migration}
  resources:
  - apiVersion: shop.example.com/v1
    kind: Catalog
    metadata: {name: main}
    spec: {currency: EUR}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: api}
      template:
        metadata:
          labels: {app: api}
        spec:
          containers:
          - {name: api, image: "registry.example/shop/api:1"}
---
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata: {name: migration, namespace: bootstrap}
spec:
  serviceAccountName: deployer
  prerequisites:
  - name: database
    object: {apiVersion: apps/v1, kind: StatefulSet, name: database}
    conditionType: DatabaseExists
  resources:
  # Runs once for each change of this manifest, even after its TTL has removed it.
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate}
    spec:
      ttlSecondsAfterFinished: 600
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: migrate, image: "registry.example/shop/migrate:1"}
---
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata: {name: database, namespace: bootstrap}
spec:
  serviceAccountName: deployer
  resources:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: database}
    spec:
      serviceName: database
      selector:
        matchLabels: {app: database}
      template:
        metadata:
          labels: {app: database}
        spec:
          containers:
          - {name: database, image: "registry.example/shop/database:slow"}
---
apiVersion: vitals.dev/v1alpha1
kind: Stack
metadata: {name: crd, namespace: bootstrap}
spec:
  serviceAccountName: deployer
  resources:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: catalogs.shop.example.com}
    spec:
      group: shop.example.com
      scope: Namespaced
      names: {kind: Catalog, plural: catalogs}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  currency: {type: string}
