# `make image` compiles the static binary first, so that building needs no base image.
FROM scratch
ARG TARGETARCH
LABEL org.opencontainers.image.title="vitals-controller" \
      org.opencontainers.image.source="https://github.com/kube-vitals/vitals"
COPY bin/linux-${TARGETARCH}/vitals-controller /vitals-controller
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/vitals-controller"]
