- name: VirtualService, analysis failed
  want: Unhealthy
  mention: AnalysisFailed
  object:
    apiVersion: networking.istio.io/v1
    kind: VirtualService
    metadata: {name: example}
    status: {validationMessages: [{level: ERROR, type: {code: IST0101}}]}

- name: VirtualService, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: networking.istio.io/v1
    kind: VirtualService
    metadata: {name: example}
    status: {}

- name: IstioOperator that has not reported
  want: Unknown
  object:
    apiVersion: install.istio.io/v1
    kind: IstioOperator
    metadata: {name: example}
    spec: {}
