- name: JobSet, started
  want: Progressing
  object:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: example}
    status: {replicatedJobsStatus: [{name: w, ready: 2, active: 2, succeeded: 0}], conditions: [{type: StartupPolicyCompleted, status: "True", reason: InOrderStartupPolicyCompleted}]}

- name: JobSet, completed
  want: Healthy
  object:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: example}
    status: {terminalState: Completed, conditions: [{type: Completed, status: "True", reason: AllJobsCompleted}], replicatedJobsStatus: [{name: w, ready: 0, succeeded: 2}]}

- name: JobSet, failed
  want: Unhealthy
  object:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: example}
    status: {terminalState: Failed, conditions: [{type: Failed, status: "True", reason: ReachedMaxRestarts}]}
