# Copied from manifests/observer/operator-role.yaml by `make generate`. DO NOT EDIT.
# The kinds of well-known operators, many of which do not aggregate to `view`.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: vitals-controller-operators
rules:
- apiGroups:
  # Argo
  - argoproj.io
  # cert-manager
  - acme.cert-manager.io
  - cert-manager.io
  # CloudNativePG
  - postgresql.cnpg.io
  # Cluster API
  - addons.cluster.x-k8s.io
  - cluster.x-k8s.io
  - controlplane.cluster.x-k8s.io
  - infrastructure.cluster.x-k8s.io
  # Crossplane. Its providers' groups cannot be named in advance.
  - apiextensions.crossplane.io
  - pkg.crossplane.io
  # Dapr
  - dapr.io
  # External Secrets
  - external-secrets.io
  # Flux
  - helm.toolkit.fluxcd.io
  - image.toolkit.fluxcd.io
  - kustomize.toolkit.fluxcd.io
  - notification.toolkit.fluxcd.io
  - source.toolkit.fluxcd.io
  # Gateway API
  - gateway.networking.k8s.io
  # Istio
  - extensions.istio.io
  - install.istio.io
  - networking.istio.io
  - security.istio.io
  - telemetry.istio.io
  # KEDA
  - keda.sh
  # Knative
  - eventing.knative.dev
  - messaging.knative.dev
  - operator.knative.dev
  - serving.knative.dev
  - sources.knative.dev
  # KubeBlocks
  - apps.kubeblocks.io
  - dataprotection.kubeblocks.io
  - operations.kubeblocks.io
  - workloads.kubeblocks.io
  # Prometheus operator
  - monitoring.coreos.com
  # Strimzi
  - core.strimzi.io
  - kafka.strimzi.io
  resources: ["*"]
  verbs: [get, list, watch]
# Gardener's kinds are named, because others in this group hold credentials.
- apiGroups: [core.gardener.cloud]
  resources: [projects, seeds, shoots]
  verbs: [get, list, watch]
