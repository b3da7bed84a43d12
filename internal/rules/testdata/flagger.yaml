- name: Canary, initialized
  want: Healthy
  mention: Initialized
  object:
    apiVersion: flagger.app/v1
    kind: Canary
    metadata: {name: example}
    status: {phase: Initialized}
