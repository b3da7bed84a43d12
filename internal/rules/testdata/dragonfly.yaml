- name: Dragonfly, ready
  want: Healthy
  object:
    apiVersion: dragonflydb.io/v1alpha1
    kind: Dragonfly
    metadata: {name: example}
    status: {phase: ready}

- name: Dragonfly, created
  want: Progressing
  object:
    apiVersion: dragonflydb.io/v1alpha1
    kind: Dragonfly
    metadata: {name: example}
    status: {phase: resources-created}

- name: Dragonfly, rolling
  want: Progressing
  object:
    apiVersion: dragonflydb.io/v1alpha1
    kind: Dragonfly
    metadata: {name: example}
    status: {phase: ready, isRollingUpdate: true}
