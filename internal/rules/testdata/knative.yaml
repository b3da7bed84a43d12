- name: Service, ready
  want: Healthy
  mention: Ready
  object:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "True", reason: Done, message: see the log}]}

- name: Service, reconciling
  want: Progressing
  mention: Reconciling
  object:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "Unknown", reason: RevisionMissing, message: see the log}]}

- name: Service, failed
  want: Unhealthy
  mention: Failed
  object:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: IngressNotConfigured}]}

- name: Revision scaled to zero
  want: Healthy
  object:
    apiVersion: serving.knative.dev/v1
    kind: Revision
    metadata: {name: example}
    status: {conditions: [{type: Active, status: "False", reason: NoTraffic}, {type: Ready, status: "True"}]}

- name: KnativeServing that waits for its Deployments
  want: Progressing
  object:
    apiVersion: operator.knative.dev/v1
    kind: KnativeServing
    metadata: {name: example}
    status: {conditions: [{type: Ready, status: "False", reason: NotReady, message: Waiting on deployments}]}
