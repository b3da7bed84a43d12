# Says what a kind's status means, where inference cannot tell. The first case that matches wins.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata:
  name: widgets
spec:
  group: example.com
  kind: Widget
  cases:
  - when: object.status.phase == "Jammed"
    health: Unhealthy
    reason: Jammed
    messageExpression: object.status.detail
  - when: object.status.phase == "Spinning"
    health: Healthy
