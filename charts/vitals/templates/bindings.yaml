{{- $roles := list "vitals-controller" "view" "vitals-controller-operators" "vitals-controller-granted" }}
{{- if eq .Values.profile "installer" }}
{{- $roles = append $roles "vitals-controller-installer" }}
{{- end }}
{{- if .Values.extraKinds }}
{{- $roles = append $roles "vitals-controller-extra-kinds" }}
{{- end }}
{{- range $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ eq . "view" | ternary "vitals-controller-view" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ . }}
subjects:
- kind: ServiceAccount
  name: vitals-controller
  namespace: {{ $.Release.Namespace | quote }}
{{- end }}
