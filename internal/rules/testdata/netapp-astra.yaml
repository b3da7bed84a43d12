- name: Schedule, disabled
  want: Suspended
  mention: Disabled
  object:
    apiVersion: astra.netapp.io/v1
    kind: Schedule
    metadata: {name: example}
    spec: {enabled: false}

- name: Schedule, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: astra.netapp.io/v1
    kind: Schedule
    metadata: {name: example}
    spec: {enabled: true}
