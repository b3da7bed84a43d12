# Copied from manifests/observer/admission-policy.yaml by `make generate`. DO NOT EDIT.
# A Stack reads and installs with its service account's rights, so only those
# who could act as that account anyway may say what it does.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: vitals-stack-service-account
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [vitals.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE]
      resources: [stacks]
  matchConditions:
  # Labels, annotations and finalizers are open to whoever may write the Stack.
  - name: spec-is-set-or-changed
    expression: oldObject == null || object.?spec != oldObject.?spec
  variables:
  - name: account
    expression: object.?spec.?serviceAccountName.orValue('')
  - name: oldAccount
    expression: "oldObject == null ? '' : oldObject.?spec.?serviceAccountName.orValue('')"
  validations:
  - expression: >-
      variables.account == '' ||
      authorizer.group('').resource('serviceaccounts').namespace(request.namespace)
      .name(variables.account).check('impersonate').allowed()
    reason: Forbidden
    messageExpression: >-
      'setting or changing the spec of this Stack needs the verb impersonate on serviceaccounts/' +
      variables.account + ' in namespace ' + request.namespace
  # Else anyone could take over a Stack and its inventory by swapping the account.
  - expression: >-
      variables.oldAccount == '' || variables.oldAccount == variables.account ||
      authorizer.group('').resource('serviceaccounts').namespace(request.namespace)
      .name(variables.oldAccount).check('impersonate').allowed()
    reason: Forbidden
    messageExpression: >-
      'removing or replacing spec.serviceAccountName needs the verb impersonate on serviceaccounts/' +
      variables.oldAccount + ' in namespace ' + request.namespace
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: vitals-stack-service-account
spec:
  policyName: vitals-stack-service-account
  validationActions: [Deny]
