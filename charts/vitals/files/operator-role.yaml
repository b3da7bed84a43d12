# Copied from manifests/observer/operator-role.yaml by `make generate`. DO NOT EDIT.
# The kinds of well-known operators, many of which do not aggregate to `view`.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: vitals-controller-operators
rules:
- apiGroups:
  # Agones
  - agones.dev
  # Argo
  - argoproj.io
  # AWS Load Balancer Controller
  - elbv2.k8s.aws
  # AWX
  - tower.ansible.com
  # Calico
  - crd.projectcalico.org
  # cert-manager
  - acme.cert-manager.io
  - cert-manager.io
  # Cilium
  - cilium.io
  # ClickHouse operator
  - clickhouse.altinity.com
  # CloudNativePG
  - postgresql.cnpg.io
  # Cluster API
  - addons.cluster.x-k8s.io
  - bootstrap.cluster.x-k8s.io
  - cluster.x-k8s.io
  - controlplane.cluster.x-k8s.io
  - infrastructure.cluster.x-k8s.io
  # Crossplane. Its providers' groups cannot be named in advance.
  - apiextensions.crossplane.io
  - ops.crossplane.io
  - pkg.crossplane.io
  # Dapr
  - dapr.io
  # Dragonfly
  - dragonflydb.io
  # Elastic Cloud on Kubernetes
  - elasticsearch.k8s.elastic.co
  # External Secrets
  - external-secrets.io
  - generators.external-secrets.io
  # Flagger
  - flagger.app
  # Flux
  - helm.toolkit.fluxcd.io
  - image.toolkit.fluxcd.io
  - kustomize.toolkit.fluxcd.io
  - notification.toolkit.fluxcd.io
  - source.toolkit.fluxcd.io
  # Gateway API
  - gateway.networking.k8s.io
  # GitOps Promoter
  - promoter.argoproj.io
  # Gloo Edge
  - gateway.solo.io
  - gloo.solo.io
  # Grafana operator
  - grafana.integreatly.org
  # Istio
  - extensions.istio.io
  - install.istio.io
  - networking.istio.io
  - security.istio.io
  - telemetry.istio.io
  # JobSet
  - jobset.x-k8s.io
  # Karmada
  - work.karmada.io
  # KEDA
  - keda.sh
  # Keptn
  - metrics.keptn.sh
  # Knative
  - eventing.knative.dev
  - messaging.knative.dev
  - operator.knative.dev
  - serving.knative.dev
  - sources.knative.dev
  # KubeBlocks
  - apps.kubeblocks.io
  - dataprotection.kubeblocks.io
  - extensions.kubeblocks.io
  - operations.kubeblocks.io
  - workloads.kubeblocks.io
  # KubeVela
  - core.oam.dev
  # KubeVirt
  - kubevirt.io
  # Longhorn
  - longhorn.io
  # MetalLB
  - metallb.io
  # MinIO
  - minio.min.io
  # NetApp Astra
  - astra.netapp.io
  # Numaflow
  - numaflow.numaproj.io
  # Open Cluster Management
  - policy.open-cluster-management.io
  # OpenKruise
  - apps.kruise.io
  - game.kruise.io
  - rollouts.kruise.io
  # OpenTelemetry operator
  - opentelemetry.io
  # Operator Lifecycle Manager
  - operators.coreos.com
  # Prometheus operator
  - monitoring.coreos.com
  # Strimzi
  - core.strimzi.io
  - kafka.strimzi.io
  # Tekton
  - tekton.dev
  # Traefik
  - traefik.containo.us
  - traefik.io
  # VolSync
  - volsync.backube
  # Volume snapshots
  - snapshot.storage.k8s.io
  resources: ["*"]
  verbs: [get, list, watch]
# Gardener's kinds are named, because others in this group hold credentials.
- apiGroups: [core.gardener.cloud]
  resources: [projects, seeds, shoots]
  verbs: [get, list, watch]
