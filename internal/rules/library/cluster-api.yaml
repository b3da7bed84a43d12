# It counts the machines that pass its checks.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: machinehealthcheck.cluster.x-k8s.io}
spec:
  group: cluster.x-k8s.io
  kind: MachineHealthCheck
  cases:
  - when: object.status.?currentHealthy.orValue(0) < object.status.expectedMachines
    health: Unhealthy
    reason: MachinesUnhealthy
    messageExpression: |-
      string(object.status.?currentHealthy.orValue(0)) + " of " + string(object.status.expectedMachines) + " machines are healthy"
  - when: object.status.?currentHealthy.orValue(0) >= object.status.expectedMachines
    health: Healthy
    reason: MachinesHealthy
    message: all machines are healthy
---
# An autoscaled pool is often Scaling, and keeps working.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: machinepool.cluster.x-k8s.io}
spec:
  group: cluster.x-k8s.io
  kind: MachinePool
  cases:
  - when: |-
      object.status.phase.startsWith("Scaling") && object.status.condition("Ready").status == "True" && object.status.readyReplicas > 0
    health: Healthy
    reason: Scaling
    message: the pool is ready while it scales
---
# Templates are copied, not reconciled.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: cluster.x-k8s.io}
spec:
  group: "*.cluster.x-k8s.io"
  kind: "*"
  cases:
  - when: object.kind.endsWith("Template") && size(object.?status.conditions.orValue([])) == 0
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
---
# A provisioned machine has not joined the cluster yet. Running comes next.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: machine.cluster.x-k8s.io}
spec:
  group: cluster.x-k8s.io
  kind: Machine
  cases:
  - when: |-
      object.status.phase == "Provisioned" && !object.status.?conditions.orValue([]).exists(c, c.?severity.orValue("") == "Error")
    health: Progressing
    reason: Joining
    message: the machine is not a node yet
