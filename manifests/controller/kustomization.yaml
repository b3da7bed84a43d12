# The namespaced objects that every profile and shard runs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: vitals-system
resources:
- account.yaml
- deployment.yaml
- disruption-budget.yaml
