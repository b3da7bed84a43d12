# An installed operator keeps working while an upgrade waits for approval.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: subscription.operators.coreos.com}
spec:
  group: operators.coreos.com
  kind: Subscription
  cases:
  - when: |-
      has(object.status.installedCSV) && object.status.condition("InstallPlanPending").reason == "RequiresApproval" &&
      object.status.conditions.all(c, c.status != "True" || c.type == "InstallPlanPending")
    health: Healthy
    reason: UpgradeAvailable
    message: the operator is installed, and an upgrade waits for approval
---
# InstallReady comes before Installing.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: clusterserviceversion.operators.coreos.com}
spec:
  group: operators.coreos.com
  kind: ClusterServiceVersion
  cases:
  - when: object.status.phase == "InstallReady"
    health: Progressing
    reason: Installing
    message: the operator is not installed yet
