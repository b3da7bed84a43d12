#!/usr/bin/env bash
# Fails if go.mod or any package, tests included, uses controller-runtime.
set -euo pipefail
cd "$(dirname "$0")/.."

banned=sigs.k8s.io/controller-runtime
# With -e, an import that go.mod does not provide is listed too.
imports=$(go list -e -tags e2e -f '{{.ImportPath}} imports{{range .Imports}} {{.}}{{end}}{{range .TestImports}} {{.}}{{end}}{{range .XTestImports}} {{.}}{{end}}' ./...)
found=$(
  grep -HF "$banned" go.mod || true
  awk -v banned="$banned" 'index($0, banned) { print $1, "imports", banned }' <<<"$imports"
)
if [[ -n $found ]]; then
  printf '%s\n' "$found" "Vitals is built on client-go alone; remove $banned." >&2
  exit 1
fi
