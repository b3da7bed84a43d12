- name: IngressRoute, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: traefik.io/v1
    kind: IngressRoute
    metadata: {name: example}
    spec: {}

- name: IngressRoute, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: traefik.containo.us/v1
    kind: IngressRoute
    metadata: {name: example}
    spec: {}
