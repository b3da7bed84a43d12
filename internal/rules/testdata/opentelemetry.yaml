- name: OpenTelemetryCollector, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: opentelemetry.io/v1
    kind: OpenTelemetryCollector
    metadata: {name: example}
    spec: {mode: sidecar}
    status: {version: 0.100.0}

- name: Instrumentation, configured
  want: Healthy
  mention: Configured
  object:
    apiVersion: opentelemetry.io/v1
    kind: Instrumentation
    metadata: {name: example}
    spec: {}
