# For the Prometheus operator. A plain Prometheus loads rules.yaml instead.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: vitals-system
resources:
- podmonitor.yaml
- prometheusrule.yaml
