# The default profile. It has a folder of its own because kustomize does not
# let installer/ build on its parent.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- observer
