- name: TriggerAuthentication, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: keda.sh/v1
    kind: TriggerAuthentication
    metadata: {name: example}
    status: {scaledobjects: worker}

- name: ScaledObject, paused
  want: Suspended
  mention: Paused
  object:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True", reason: ScaledObjectPaused}]}

- name: ScaledObject, fallback
  want: Unhealthy
  mention: Fallback
  object:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True", reason: FallbackExists}]}

- name: ScaledObject that is idle
  want: Healthy
  object:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: ScaledObjectReady}, {type: Active, status: "False", reason: ScalerNotActive}, {type: Fallback, status: "False", reason: NoFallbackFound}]}

- name: ScaledJob with a bad trigger
  want: Unhealthy
  object:
    apiVersion: keda.sh/v1
    kind: ScaledJob
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: ScaledJobCheckFailed}]}
