- name: VirtualService, rejected
  want: Unhealthy
  mention: Rejected
  object:
    apiVersion: gateway.solo.io/v1
    kind: VirtualService
    metadata: {name: example}
    status: {statuses: {edge: {state: 2, reason: two hosts clash}}}

- name: VirtualService, pending
  want: Progressing
  mention: Pending
  object:
    apiVersion: gateway.solo.io/v1
    kind: VirtualService
    metadata: {name: example}
    status: {state: 0}

- name: VirtualService, accepted
  want: Healthy
  mention: Accepted
  object:
    apiVersion: gateway.solo.io/v1
    kind: VirtualService
    metadata: {name: example}
    status: {state: 1}

- name: Upstream, rejected
  want: Unhealthy
  mention: Rejected
  object:
    apiVersion: gloo.solo.io/v1
    kind: Upstream
    metadata: {name: example}
    status: {statuses: {edge: {state: 2, reason: two hosts clash}}}

- name: Upstream, pending
  want: Progressing
  mention: Pending
  object:
    apiVersion: gloo.solo.io/v1
    kind: Upstream
    metadata: {name: example}
    status: {state: 0}

- name: Upstream, accepted
  want: Healthy
  mention: Accepted
  object:
    apiVersion: gloo.solo.io/v1
    kind: Upstream
    metadata: {name: example}
    status: {state: 1}
