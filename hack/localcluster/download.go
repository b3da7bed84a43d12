package localcluster

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	releaseURL      = "https://dl.k8s.io/release"
	downloadTimeout = 15 * time.Minute
)

// fromRelease downloads Kubernetes' official binaries.
func (in installer) fromRelease(ctx context.Context, prefix, version string) error {
	if in.goos != "linux" {
		return errors.New("official release: its server programs exist for Linux only")
	}
	bin := filepath.Join(prefix, "bin")
	if err := os.MkdirAll(bin, 0o755); err != nil {
		return err
	}
	for _, name := range kubernetesPrograms {
		url := fmt.Sprintf("%s/v%s/bin/linux/%s/%s", in.releaseURL, version, runtime.GOARCH, name)
		in.logf("Downloading %s", url)
		if err := downloadVerified(ctx, url, filepath.Join(bin, name)); err != nil {
			return fmt.Errorf("official release: %w", err)
		}
	}
	return nil
}

// downloadVerified creates target only if the download matches the checksum published beside it.
func downloadVerified(ctx context.Context, url, target string) error {
	var published bytes.Buffer
	if err := fetch(ctx, url+".sha256", &published); err != nil {
		return err
	}
	file, err := os.OpenFile(target+".partial", os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	hash := sha256.New()
	if err := errors.Join(fetch(ctx, url, io.MultiWriter(file, hash)), file.Close()); err != nil {
		return err
	}
	if got, want := hex.EncodeToString(hash.Sum(nil)), strings.TrimSpace(published.String()); got != want {
		return fmt.Errorf("%s has the checksum %s, but %.64q is published", url, got, want)
	}
	if err := os.Chmod(file.Name(), 0o755); err != nil {
		return err
	}
	return os.Rename(file.Name(), target)
}

func fetch(ctx context.Context, url string, into io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", url, response.Status)
	}
	if _, err := io.Copy(into, response.Body); err != nil {
		return fmt.Errorf("downloading %s: %w", url, err)
	}
	return nil
}
