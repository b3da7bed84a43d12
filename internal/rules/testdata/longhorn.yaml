- name: Volume, replicas lost
  want: Unhealthy
  mention: ReplicasLost
  object:
    apiVersion: longhorn.io/v1
    kind: Volume
    metadata: {name: example}
    status: {state: attached, robustness: degraded}

- name: Volume, detached
  want: Healthy
  mention: Detached
  object:
    apiVersion: longhorn.io/v1
    kind: Volume
    metadata: {name: example}
    status: {state: detached, robustness: unknown, conditions: [{type: Scheduled, status: "True"}]}
