apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: widgets}
spec:
  group: example.com
  kind: Widget
  cases:
  - {when: object.status.teeth == 0, health: Unhealthy, reason: Toothless, message: it has no teeth}
