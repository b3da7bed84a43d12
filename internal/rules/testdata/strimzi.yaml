- name: KafkaNodePool, nodes assigned
  want: Healthy
  mention: NodesAssigned
  object:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: example}
    spec: {replicas: 2}
    status: {replicas: 2, nodeIds: [0, 1], conditions: []}

- name: Kafka with a warning
  want: Healthy
  object:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: example}
    status: {conditions: [{type: Warning, status: "True", reason: DeprecatedFields}, {type: Ready, status: "True"}]}

- name: Kafka being created
  want: Progressing
  object:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: example}
    status: {conditions: [{type: NotReady, status: "True", reason: Creating}]}

- name: Kafka that is paused
  want: Suspended
  object:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: example}
    status: {conditions: [{type: ReconciliationPaused, status: "True"}]}

- name: KafkaTopic that was refused
  want: Unhealthy
  mention: partitions
  object:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaTopic
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: NotSupported, message: partitions cannot be decreased}]}

- name: KafkaConnector with a failed task
  want: Unhealthy
  mention: "tasks[0]"
  object:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaConnector
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {tasks: [{state: FAILED}]}}
