# Each shard runs in a namespace of its own.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: vitals-shop
resources:
- ../../controller
patches:
- target:
    kind: Deployment
    name: vitals-controller
  patch: |
    - op: add
      path: /spec/template/spec/containers/0/args/-
      value: --namespaces=shop
