# The observer, plus applying Stacks' resources.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- ../observer
- impersonate-role.yaml
- binding.yaml
patches:
- target:
    kind: Deployment
    name: vitals-controller
  patch: |
    - op: add
      path: /spec/template/spec/containers/0/args/-
      value: --allow-install
