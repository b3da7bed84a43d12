- name: ClickHouseInstallation, recovered
  want: Healthy
  object:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: example}
    status: {status: Completed, errors: [an earlier failure]}

- name: ClickHouseInstallation, at work
  want: Progressing
  object:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: example}
    status: {status: InProgress, errors: [an earlier failure]}

- name: ClickHouseInstallation, aborted
  want: Unhealthy
  object:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: example}
    status: {status: Aborted}
