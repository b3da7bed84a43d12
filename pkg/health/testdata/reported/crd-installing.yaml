source: https://github.com/argoproj/argo-cd/issues/26126
why: Established is false for a moment on every new CRD.
at: '2026-01-15T12:00:00Z'
want: [Progressing]
objects:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com, uid: 67d04282-3d75-5374-a733-9b2ff18ba3fd, generation: 1, creationTimestamp: '2026-01-15T11:59:55Z'}
  spec:
    group: example.com
    names: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
      subresources:
        status: {}
  status:
    acceptedNames: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}
    storedVersions: [v1]
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-01-15T11:59:55Z', reason: NoConflicts, message: no conflicts found}
    - {type: Established, status: 'False', lastTransitionTime: '2026-01-15T11:59:55Z', reason: Installing, message: the initial names have been
        accepted}
