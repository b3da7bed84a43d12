- name: Subscription, upgrade available
  want: Healthy
  mention: UpgradeAvailable
  object:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    metadata: {name: example}
    status: {state: UpgradePending, installedCSV: etcd.v1, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}
