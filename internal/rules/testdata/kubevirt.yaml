- name: VirtualMachineInstanceMigration, succeeded
  want: Healthy
  object:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstanceMigration
    metadata: {name: example}
    status: {phase: Succeeded, migrationState: {completed: true}}

- name: VirtualMachineInstanceMigration, target ready
  want: Progressing
  object:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstanceMigration
    metadata: {name: example}
    status: {phase: TargetReady}

- name: VirtualMachineInstanceMigration, scheduled
  want: Progressing
  object:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstanceMigration
    metadata: {name: example}
    status: {phase: Scheduled}

- name: VirtualMachineInstanceMigration, running
  want: Progressing
  object:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstanceMigration
    metadata: {name: example}
    status: {phase: Running}
