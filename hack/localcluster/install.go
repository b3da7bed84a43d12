package localcluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	binSetting     = "VITALS_KUBERNETES_BIN"
	versionSetting = "VITALS_KUBERNETES_VERSION"
	defaultVersion = "1.34.3"
)

var (
	kubernetesPrograms = []string{apiServer, controllerManager, scheduler, kubectl}
	versionPattern     = regexp.MustCompile(`^\d+\.\d+\.\d+$`)
)

// installer finds the Kubernetes programs, or gets them.
type installer struct {
	binDir, version string // The two settings; either may be empty.
	cache           string
	releaseURL      string
	goos            string
	logf            func(string, ...any)
}

func (in installer) find(ctx context.Context) (programs, error) {
	if in.binDir != "" {
		dir, err := filepath.Abs(in.binDir)
		if err != nil {
			return nil, err
		}
		found, err := programsIn(dir)
		if err != nil {
			return nil, fmt.Errorf("%s must be a folder with %s: %w", binSetting, strings.Join(kubernetesPrograms, ", "), err)
		}
		return found, nil
	}
	version := strings.TrimPrefix(cmp.Or(in.version, defaultVersion), "v")
	if !versionPattern.MatchString(version) {
		return nil, fmt.Errorf("%s is %q; it must be a full version such as %s", versionSetting, in.version, defaultVersion)
	}
	if found, err := programsIn(""); err == nil && (in.version == "" || hasVersion(ctx, found, version)) {
		return found, nil
	}
	prefix := filepath.Join(in.cache, "kubernetes-"+version)
	bin := filepath.Join(prefix, "bin")
	if found, err := programsIn(bin); err == nil {
		return found, nil
	}

	var failures []error
	for _, install := range []func(ctx context.Context, prefix, version string) error{in.fromCondaForge, in.fromRelease} {
		err := install(ctx, prefix, version)
		if err == nil {
			return programsIn(bin)
		}
		// What a failed attempt left must not pass for an installation next time.
		failures = append(failures, err, os.RemoveAll(prefix))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return nil, fmt.Errorf("cannot get Kubernetes %s. Put %s on PATH or in a folder named by %s, "+
		"or install micromamba, mamba or conda to have them fetched from conda-forge. What was tried:\n%w",
		version, strings.Join(kubernetesPrograms, ", "), binSetting, errors.Join(failures...))
}

// programsIn looks in dir, or on PATH if dir is empty.
func programsIn(dir string) (programs, error) {
	found := programs{}
	for _, name := range kubernetesPrograms {
		path, err := exec.LookPath(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		found[name] = path
	}
	return found, nil
}

func hasVersion(ctx context.Context, found programs, version string) bool {
	output, err := exec.CommandContext(ctx, found[apiServer], "--version").Output()
	return err == nil && regexp.MustCompile(`\bv`+regexp.QuoteMeta(version)+`\b`).Match(output)
}

func (in installer) fromCondaForge(ctx context.Context, prefix, version string) error {
	for _, tool := range []string{"micromamba", "mamba", "conda"} {
		if _, err := exec.LookPath(tool); err != nil {
			continue
		}
		in.logf("Installing Kubernetes %s from conda-forge into %s with %s (once; it can take a few minutes)", version, prefix, tool)
		// These tools refuse a folder that an interrupted attempt has left.
		if err := os.RemoveAll(prefix); err != nil {
			return err
		}
		output, err := exec.CommandContext(ctx, tool, "create", "--yes", "--quiet", "--prefix", prefix,
			"--override-channels", "--channel", "conda-forge",
			"kubernetes-server="+version, "kubernetes-client="+version).CombinedOutput()
		if err != nil {
			return fmt.Errorf("conda-forge: %s: %w: %s", tool, err, strings.TrimSpace(string(output)))
		}
		return nil
	}
	return errors.New("conda-forge: none of micromamba, mamba and conda is on PATH")
}
