- name: ResourceBinding, cluster failed
  want: Unhealthy
  mention: ClusterFailed
  object:
    apiVersion: work.karmada.io/v1
    kind: ResourceBinding
    metadata: {name: example}
    status: {aggregatedStatus: [{clusterName: east, applied: false, health: Unknown}]}

- name: ResourceBinding, fully applied
  want: Healthy
  mention: FullyApplied
  object:
    apiVersion: work.karmada.io/v1
    kind: ResourceBinding
    metadata: {name: example}
    status: {conditions: [{type: Scheduled, status: "True"}, {type: FullyApplied, status: "True"}], aggregatedStatus: [{applied: true, health: Unknown}]}
