- name: CloneSet, update paused
  want: Suspended
  mention: UpdatePaused
  object:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    metadata: {name: example}
    spec: {updateStrategy: {paused: true}}

- name: CloneSet, partitioned
  want: Suspended
  mention: Partitioned
  object:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    metadata: {name: example}
    spec: {updateStrategy: {partition: 1}}
    status: {replicas: 4, updatedReplicas: 3}

- name: GameServerSet, update paused
  want: Suspended
  mention: UpdatePaused
  object:
    apiVersion: game.kruise.io/v1
    kind: GameServerSet
    metadata: {name: example}
    spec: {updateStrategy: {paused: true}}

- name: GameServerSet, partitioned
  want: Suspended
  mention: Partitioned
  object:
    apiVersion: game.kruise.io/v1
    kind: GameServerSet
    metadata: {name: example}
    spec: {updateStrategy: {partition: 1}}
    status: {replicas: 4, updatedReplicas: 3}

- name: AdvancedCronJob, job running
  want: Progressing
  mention: JobRunning
  object:
    apiVersion: apps.kruise.io/v1
    kind: AdvancedCronJob
    metadata: {name: example}
    status: {active: [{name: sweep-1}]}

- name: AdvancedCronJob, scheduled
  want: Healthy
  mention: Scheduled
  object:
    apiVersion: apps.kruise.io/v1
    kind: AdvancedCronJob
    metadata: {name: example}
    status: {type: Job}

- name: Rollout, step paused
  want: Suspended
  mention: StepPaused
  object:
    apiVersion: rollouts.kruise.io/v1
    kind: Rollout
    metadata: {name: example}
    status: {phase: Progressing, canaryStatus: {currentStepState: StepPaused}}
