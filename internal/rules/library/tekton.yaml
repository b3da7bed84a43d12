# These describe runs, and report nothing themselves.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: tekton.dev}
spec:
  group: tekton.dev
  kind: "*"
  cases:
  - when: object.kind in ["ClusterTask", "Pipeline", "StepAction", "Task"]
    health: Healthy
    reason: Configured
    message: the kind is configuration, with no state of its own
