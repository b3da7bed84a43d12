# An example: a controller for the namespace "shop", with no cluster-wide rights.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- controller
- shop.yaml
