- name: Elasticsearch, nodes missing
  want: Progressing
  mention: NodesMissing
  object:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: example}
    spec: {nodeSets: [{count: 1}, {count: 2}]}
    status: {health: green, phase: Ready, availableNodes: 2}

- name: Elasticsearch with all its nodes
  want: Healthy
  object:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: example}
    spec: {nodeSets: [{count: 1}, {count: 2}]}
    status: {health: green, phase: Ready, availableNodes: 3}
