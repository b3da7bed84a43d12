#!/usr/bin/env bash
# Fails if `make generate` would change anything. It works on copies, so the
# working tree is left alone and need not be committed.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/current"
for entry in *; do
  [[ $entry == bin || $entry == dist ]] || cp -R "$entry" "$scratch/current/"
done
cd "$scratch"
cp -R current generated

make --silent -C generated generate
if ! diff -ruN -x .cache current generated; then
  echo "Generated files are stale; run 'make generate'." >&2
  exit 1
fi
