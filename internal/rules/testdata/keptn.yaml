- name: KeptnMetric, measured
  want: Healthy
  mention: Measured
  object:
    apiVersion: metrics.keptn.sh/v1
    kind: KeptnMetric
    metadata: {name: example}
    status: {value: "0.5"}
