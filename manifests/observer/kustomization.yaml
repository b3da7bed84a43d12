apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- namespace.yaml
- ../crds
- controller-roles.yaml
- operator-role.yaml
- user-roles.yaml
- bindings.yaml
- admission-policy.yaml
- ../controller
