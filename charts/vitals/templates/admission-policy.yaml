{{ .Files.Get "files/admission-policy.yaml" }}
