# A pool only lists its nodes. The Kafka holds the conditions.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: kafkanodepool.kafka.strimzi.io}
spec:
  group: kafka.strimzi.io
  kind: KafkaNodePool
  cases:
  - when: object.status.replicas == object.spec.replicas && size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: NodesAssigned
    message: the pool has all its nodes; see its Kafka for their state
