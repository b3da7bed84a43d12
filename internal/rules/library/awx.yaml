# Its conditions are about the operator's playbook, not about the job.
apiVersion: vitals.dev/v1alpha1
kind: HealthRule
metadata: {name: ansiblejob.tower.ansible.com}
spec:
  group: tower.ansible.com
  kind: AnsibleJob
  cases:
  - when: object.status.ansibleJobResult.status == "successful"
    health: Healthy
    reason: Succeeded
    message: the job succeeded
  - when: object.status.ansibleJobResult.status in ["failed", "error", "canceled"]
    health: Unhealthy
    reason: JobFailed
    messageExpression: |-
      "status.ansibleJobResult.status is " + object.status.ansibleJobResult.status
