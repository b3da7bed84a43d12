# Its services are not healthy until its workflow is through.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: application.core.oam.dev}
spec:
  group: core.oam.dev
  kind: Application
  cases:
  - when: object.status.status in ["runningWorkflow", "rendering", "generatingPolicy"]
    health: Progressing
    reason: Deploying
    message: its workflow has not finished
