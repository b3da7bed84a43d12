- name: ready
  want: Healthy
  mention: "condition Ready is True"
  object:
    status: {conditions: [{type: Ready, status: "True"}]}

- name: ready, with an option off
  want: Healthy
  object:
    status: {conditions: [{type: Ready, status: "True"}, {type: BackupConfigured, status: "False", reason: NoBucket}]}

- name: lower-case type and boolean status
  want: Healthy
  object:
    status: {conditions: [{type: ready, status: true}]}

- name: conditions kept in a map
  want: Unhealthy
  object:
    status: {conditions: {Ready: {status: "False", reason: SyncFailed}}}

- name: not ready for a failure
  want: Unhealthy
  mention: "UpdateFailed: condition Ready is False: quota"
  object:
    status: {conditions: [{type: Ready, status: "False", reason: UpdateFailed, message: quota}]}

- name: not ready for a wait
  want: Progressing
  object:
    status: {conditions: [{type: Ready, status: "False", reason: WaitingForVolume}]}

- name: not ready for no reason
  want: Progressing
  object:
    status: {conditions: [{type: Ready, status: "False"}]}

- name: not ready for a strange reason
  want: Unhealthy
  object:
    status: {conditions: [{type: Ready, status: "False", reason: Gremlins}]}

- name: not ready for a strange reason, while at work
  want: Progressing
  object:
    status: {conditions: [{type: Ready, status: "False", reason: Gremlins}, {type: Progressing, status: "True", reason: Resizing}]}

- name: not ready with an error in the message
  want: Unhealthy
  object:
    status: {conditions: [{type: Ready, status: "False", reason: Reconciling, message: error reading the bucket}]}

- name: a failure outweighs its retry
  want: Unhealthy
  object:
    status: {conditions: [{type: Reconciling, status: "True", reason: Retry}, {type: Ready, status: "False", reason: FetchFailed}]}

- name: not ready, by severity
  want: Progressing
  object:
    status: {conditions: [{type: Ready, status: "False", reason: Gremlins, severity: Info}]}

- name: readiness unknown
  want: Progressing
  object:
    status: {conditions: [{type: Ready, status: "Unknown", reason: RouteMissing}]}

- name: degraded although available
  want: Unhealthy
  mention: "Degraded"
  object:
    status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True", reason: ReplicaLost}]}

- name: available and not degraded
  want: Healthy
  object:
    status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False", reason: AsExpected}, {type: Progressing, status: "False", reason: AsExpected}, {type: Upgradeable, status: "False", reason: Pinned}]}

- name: available and rolling out
  want: Progressing
  object:
    status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}

- name: available and rolled out
  want: Healthy
  object:
    status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}

- name: rollout past its deadline
  want: Unhealthy
  object:
    status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}

- name: available with a feature disabled
  want: Healthy
  object:
    status: {tlsStatus: Disabled, conditions: [{type: Available, status: "True"}, {type: BackupsDisabled, status: "True", reason: Disabled}, {type: UpdateAvailable, status: "False"}]}

- name: a subject that sounds like a failure
  want: Healthy
  object:
    status: {conditions: [{type: FailureDomainsReady, status: "True"}]}

- name: negative summary
  want: Unhealthy
  object:
    status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}

- name: every aspect in order
  want: Healthy
  object:
    status: {conditions: [{type: AllReplicasReady, status: "True", reason: AllPodsAreReady}, {type: ClusterAvailable, status: "True"}, {type: NoWarnings, status: "True", reason: NoWarnings}, {type: ReconcileSuccess, status: "True", reason: Success}]}

- name: one aspect short
  want: Progressing
  object:
    status: {conditions: [{type: AllReplicasReady, status: "False", reason: NotAllPodsReady}, {type: ClusterAvailable, status: "True"}]}

- name: an unknown step still to come
  want: Unrecognised
  object:
    status: {conditions: [{type: Configured, status: "True"}, {type: Seeded, status: "False"}]}

- name: the absence of failure is not health
  want: Unrecognised
  object:
    status: {conditions: [{type: Degraded, status: "False"}]}

- name: unknown condition
  want: Unrecognised
  object:
    status: {conditions: [{type: Shiny, status: "True"}]}

- name: no conditions yet
  want: Progressing
  object:
    status: {conditions: []}

- name: complete, by failing
  want: Unhealthy
  object:
    status: {conditions: [{type: Complete, status: "True", reason: JobFailed}]}

- name: playbook that runs
  want: Unrecognised
  object:
    status: {conditions: [{type: Running, status: "True", reason: Running}]}

- name: playbook that has run
  want: Healthy
  object:
    status: {conditions: [{type: Running, status: "True", reason: Successful}, {type: Failure, status: "False"}]}

- name: a log that ends well
  want: Healthy
  object:
    status:
      conditions:
      - {type: initializing, status: "True", lastTransitionTime: "2026-03-01T00:00:00Z"}
      - {type: error, status: "True", lastTransitionTime: "2026-03-02T00:00:00Z"}
      - {type: initializing, status: "True", lastTransitionTime: "2026-03-03T00:00:00Z"}
      - {type: ready, status: "True", lastTransitionTime: "2026-03-04T00:00:00Z"}

- name: a log that ends badly
  want: Unhealthy
  object:
    status:
      conditions:
      - {type: ready, status: "True", lastTransitionTime: "2026-03-01T00:00:00Z"}
      - {type: error, status: "True", lastTransitionTime: "2026-03-02T00:00:00Z"}

- name: an older failure that still stands
  want: Unhealthy
  object:
    status:
      conditions:
      - {type: Degraded, status: "True", lastTransitionTime: "2026-03-01T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T00:00:00Z"}

- name: ready for an earlier spec
  want: Progressing
  mention: "GenerationNotObserved"
  object:
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}

- name: failed for an earlier spec
  want: Progressing
  mention: "GenerationNotObserved"
  object:
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: "False", reason: Failed, observedGeneration: 1}]}

- name: a stale aspect beside a current summary
  want: Healthy
  object:
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Released, status: "True", observedGeneration: 1}]}

- name: synced for an earlier spec
  want: Progressing
  mention: "condition Synced"
  object:
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True", observedGeneration: 1}]}

- name: a good phase beside stale conditions
  want: Progressing
  object:
    metadata: {generation: 2}
    status: {phase: Running, conditions: [{type: Deployed, status: "True", observedGeneration: 1}]}

- name: phase with a message
  want: Unhealthy
  mention: "status.phase is Failed: out of disk"
  object:
    status: {phase: Failed, message: out of disk}

- name: a busy phase outweighs ready
  want: Progressing
  object:
    status: {phase: Upgrading, conditions: [{type: Ready, status: "True"}]}

- name: ready outweighs a strange phase
  want: Healthy
  object:
    status: {phase: Purple, conditions: [{type: Ready, status: "True"}]}

- name: one aspect does not
  want: Unrecognised
  object:
    status: {phase: Purple, conditions: [{type: Configured, status: "True"}]}

- name: state under another name
  want: Healthy
  mention: "status.clusterStatus"
  object:
    status: {clusterStatus: Running}

- name: a wished-for state
  want: Unrecognised
  object:
    status: {desiredState: Running}

- name: status as one word
  want: Healthy
  mention: "status is Ready"
  object:
    status: Ready

- name: a server that runs
  want: Healthy
  object:
    kind: Database
    status: {phase: Running}

- name: a backup that runs
  want: Progressing
  object:
    kind: DatabaseBackup
    status: {phase: Running}

- name: a job that is only created
  want: Progressing
  object:
    kind: TrainingJob
    status: {conditions: [{type: Created, status: "True"}]}

- name: a job that has succeeded
  want: Healthy
  object:
    kind: TrainingJob
    status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}

- name: unavailable, for an error
  want: Unhealthy
  object:
    status: {phase: Unavailable, message: access denied}

- name: a backup that failed
  want: Unhealthy
  final: true
  object:
    kind: DatabaseBackup
    status: {phase: Failed}

- name: a backup that is retried
  want: Unhealthy
  object:
    kind: DatabaseBackup
    status: {phase: Error}

- name: a schedule whose backup failed
  want: Unhealthy
  object:
    kind: ScheduledBackup
    status: {phase: Failed}

- name: error field
  want: Unhealthy
  mention: "status.error is set: bad key"
  object:
    status: {phase: Running, error: {message: bad key}}

- name: list of errors
  want: Unhealthy
  mention: "no such bucket"
  object:
    status: {validationErrors: [no such bucket]}

- name: empty and past errors
  want: Healthy
  object:
    status: {phase: Running, error: "", errors: 0, lastError: timeout}

- name: ready flag
  want: Healthy
  object:
    status: {ready: true}

- name: ready flag off
  want: Progressing
  object:
    status: {ready: false}

- name: all replicas ready
  want: Healthy
  object:
    spec: {replicas: 2}
    status: {replicas: 2, readyReplicas: 2}

- name: the spec wants more
  want: Progressing
  mention: "2 of 3"
  object:
    spec: {replicas: 3}
    status: {phase: Running, replicas: 2, readyReplicas: 2}

- name: old replicas remain
  want: Progressing
  object:
    spec: {replicas: 2}
    status: {replicas: 3, readyReplicas: 3, updatedReplicas: 2}

- name: no ready count
  want: Progressing
  object:
    status: {replicas: 2}

- name: scaled to zero
  want: Healthy
  object:
    spec: {replicas: 0}
    status: {replicas: 0}

- name: other counts
  want: Progressing
  object:
    status: {availableNodes: 1, expectedNodes: 2}

- name: a fraction
  want: Progressing
  mention: "1 of 3"
  object:
    status: {ready: 1/3}

- name: nested conditions
  want: Healthy
  mention: "status.ingress[0]"
  object:
    status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}]}

- name: one nested part fails
  want: Unhealthy
  mention: "status.ingress[1]"
  object:
    status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}, {conditions: [{type: Admitted, status: "False", reason: HostConflict}]}]}

- name: a part fails below a good phase
  want: Unhealthy
  object:
    status: {phase: Ready, storage: {health: DEGRADED}}

- name: past failures
  want: Healthy
  object:
    status: {phase: Ready, history: [{state: Failed}]}

- name: paused in the spec, with no status
  want: Suspended
  mention: "spec.paused"
  object:
    spec: {paused: true}

- name: paused by annotation
  want: Suspended
  object:
    metadata: {annotations: {example.com/paused: "true"}}
    status: {conditions: [{type: Ready, status: "True"}]}

- name: not paused
  want: Healthy
  object:
    spec: {suspend: false}
    status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "False"}]}

- name: nothing known
  want: Unrecognised
  object:
    status: {observedGeneration: 1, url: example.com}
