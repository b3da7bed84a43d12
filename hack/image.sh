#!/usr/bin/env bash
# Builds the controller's image. Run it through `make image`.
set -euo pipefail
cd "$(dirname "$0")/.."

: "${IMAGE:?run make image}" "${GO_LDFLAGS:?run make image}"
arch=${ARCH:-$(go env GOARCH)}

# A docker client is of no use without its engine.
find_builder() {
  if docker info >/dev/null 2>&1; then
    echo docker
  else
    command -v podman || command -v buildah
  fi
}
if ! builder=${BUILDER:-$(find_builder)}; then
  echo "Building the image needs a running Docker, podman or buildah." >&2
  exit 1
fi

echo "Compiling the controller for linux/$arch"
CGO_ENABLED=0 GOOS=linux GOARCH=$arch \
  go build -trimpath -ldflags "-s -w $GO_LDFLAGS" -o "bin/linux-$arch/vitals-controller" ./cmd/controller
# The image's user is not the file's owner, whatever the umask.
chmod 755 "bin/linux-$arch/vitals-controller"
"$builder" build --platform "linux/$arch" --build-arg "TARGETARCH=$arch" --tag "$IMAGE" .
