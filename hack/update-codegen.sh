#!/usr/bin/env bash
# Regenerates deepcopy functions, the clientset, listers, informers and CRDs from pkg/apis.
set -euo pipefail
cd "$(dirname "$0")/.."

module=github.com/kube-vitals/vitals
api=$module/pkg/apis/vitals/v1alpha1
out=pkg/generated
header=(--go-header-file /dev/null)

rm -rf "$out"
go tool deepcopy-gen "${header[@]}" --output-file zz_generated.deepcopy.go "$api"
go tool client-gen "${header[@]}" --clientset-name versioned \
	--input-base "$module/pkg/apis" --input vitals/v1alpha1 \
	--output-dir "$out/clientset" --output-pkg "$module/$out/clientset"
go tool lister-gen "${header[@]}" --output-dir "$out/listers" --output-pkg "$module/$out/listers" "$api"
go tool informer-gen "${header[@]}" --output-dir "$out/informers" --output-pkg "$module/$out/informers" \
	--versioned-clientset-package "$module/$out/clientset/versioned" --listers-package "$module/$out/listers" "$api"
go tool controller-gen crd paths=./pkg/apis/... output:crd:dir=manifests/crds
