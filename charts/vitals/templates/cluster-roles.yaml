{{ .Files.Get "files/controller-roles.yaml" }}
---
{{ .Files.Get "files/operator-role.yaml" }}
---
{{ .Files.Get "files/user-roles.yaml" }}
{{- if eq .Values.profile "installer" }}
---
{{ .Files.Get "files/impersonate-role.yaml" }}
{{- end }}
{{- with .Values.extraKinds }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: vitals-controller-extra-kinds
rules:
{{- range . }}
- apiGroups: {{ toJson .apiGroups }}
  resources: {{ toJson .resources }}
  verbs: [get, list, watch]
{{- end }}
{{- end }}
