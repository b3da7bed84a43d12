---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: healthrules.vitals.dev
spec:
  group: vitals.dev
  names:
    categories:
    - vitals
    kind: HealthRule
    listKind: HealthRuleList
    plural: healthrules
    singular: healthrule
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.group
      name: Group
      type: string
    - jsonPath: .spec.kind
      name: Kind
      type: string
    - jsonPath: .status.conditions[?(@.type=="Valid")].status
      name: Valid
      type: string
    - jsonPath: .status.conditions[?(@.type=="Valid")].message
      name: Message
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          HealthRule teaches Vitals what a kind's status means. It goes before
          built-in knowledge and inference.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: The kinds that the rule judges, and how.
            properties:
              cases:
                description: The first case that matches wins. With no match, the
                  next rule or source answers.
                items:
                  description: RuleCase is a verdict, and when it applies.
                  properties:
                    health:
                      description: 'The verdict: Healthy, Suspended, Progressing,
                        Unknown or Unhealthy.'
                      enum:
                      - Healthy
                      - Suspended
                      - Progressing
                      - Unknown
                      - Unhealthy
                      type: string
                    message:
                      description: A fixed message.
                      maxLength: 512
                      type: string
                    messageExpression:
                      description: A CEL expression over `object` that gives the message.
                      maxLength: 4096
                      type: string
                    reason:
                      description: The cause in one CamelCase word. By default, the
                        health.
                      maxLength: 128
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    when:
                      description: A CEL expression over `object`. A missing field
                        means that it does not match.
                      maxLength: 4096
                      minLength: 1
                      type: string
                  required:
                  - health
                  - when
                  type: object
                  x-kubernetes-validations:
                  - message: set at most one of message and messageExpression
                    rule: '!(has(self.message) && has(self.messageExpression))'
                maxItems: 64
                minItems: 1
                type: array
                x-kubernetes-list-type: atomic
              group:
                description: |-
                  An API group, such as example.com, or "*.example.com" for the groups below one.
                  Empty for the core group.
                maxLength: 253
                pattern: ^((\*\.)?[a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$
                type: string
              kind:
                description: A kind, or "*". The most specific rule goes first, then
                  by name.
                maxLength: 63
                pattern: ^(\*|[A-Za-z][-A-Za-z0-9]*)$
                type: string
            required:
            - cases
            - kind
            type: object
            x-kubernetes-validations:
            - message: a rule cannot target Pods, ReplicaSets, Events or Secrets
              rule: '!((!has(self.group) || self.group.size() == 0) ? self.kind in
                [''Pod'', ''Event'', ''Secret''] : (self.group == ''apps'' && self.kind
                == ''ReplicaSet'') || (self.group == ''events.k8s.io'' && self.kind
                == ''Event''))'
          status:
            default:
              observedGeneration: -1
            description: Whether the rule is valid.
            properties:
              conditions:
                description: Valid is False, with the position of the fault, when
                  the rule does not compile.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                default: -1
                description: The generation that this status describes; -1 until the
                  controller has answered.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
