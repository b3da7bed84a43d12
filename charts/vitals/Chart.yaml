apiVersion: v2
name: vitals
description: Tells whether anything that runs on Kubernetes is ready, and if not, why.
type: application
version: 0.1.0
kubeVersion: ">=1.30.0-0"
home: https://github.com/kube-vitals/vitals
