package localcluster

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// newInstaller returns an installer with an empty PATH and cache, whose release server is handler.
func newInstaller(t *testing.T, handler http.HandlerFunc) installer {
	t.Setenv("PATH", t.TempDir())
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return installer{cache: t.TempDir(), releaseURL: server.URL, goos: "linux", logf: t.Logf}
}

// release serves programs whose content is their name.
func release(w http.ResponseWriter, r *http.Request) {
	dir, name := path.Split(r.URL.Path)
	if dir != "/v"+defaultVersion+"/bin/linux/"+runtime.GOARCH+"/" {
		http.NotFound(w, r)
		return
	}
	if program, ok := strings.CutSuffix(name, ".sha256"); ok {
		name = fmt.Sprintf("%x\n", sha256.Sum256([]byte(program)))
	}
	_, _ = fmt.Fprint(w, name)
}

func writeScripts(t *testing.T, dir, script string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func wantFoundIn(t *testing.T, in installer, dir string) {
	t.Helper()
	found, err := in.find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range kubernetesPrograms {
		if want := filepath.Join(dir, name); found[name] != want {
			t.Errorf("found %q, want %q", found[name], want)
		}
	}
}

func wantError(t *testing.T, in installer, parts ...string) {
	t.Helper()
	_, err := in.find(t.Context())
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func cachedBin(in installer) string {
	return filepath.Join(in.cache, "kubernetes-"+defaultVersion, "bin")
}

func TestSettingComesBeforePath(t *testing.T) {
	in := newInstaller(t, http.NotFound)
	wantFoundIn(t, in, writeScripts(t, os.Getenv("PATH"), "", kubernetesPrograms...))
	in.binDir = writeScripts(t, t.TempDir(), "", kubernetesPrograms...)
	wantFoundIn(t, in, in.binDir)
	in.binDir = writeScripts(t, t.TempDir(), "", apiServer)
	wantError(t, in, binSetting, filepath.Join(in.binDir, controllerManager))
}

func TestPathMustHaveARequestedVersion(t *testing.T) {
	in := newInstaller(t, release)
	onPath := writeScripts(t, os.Getenv("PATH"), "echo Kubernetes v1.34.30", kubernetesPrograms...)
	in.version = "v1.34.30"
	wantFoundIn(t, in, onPath)
	in.version = defaultVersion
	wantFoundIn(t, in, cachedBin(in))
	in.version = "1.34"
	wantError(t, in, versionSetting, "full version")
}

func TestInstallsFromCondaForge(t *testing.T) {
	for _, tool := range []string{"micromamba", "mamba", "conda"} {
		t.Run(tool, func(t *testing.T) {
			in := newInstaller(t, http.NotFound)
			packaged := writeScripts(t, t.TempDir(), "", kubernetesPrograms...)
			writeScripts(t, os.Getenv("PATH"), `case "$*" in
*"--override-channels --channel conda-forge kubernetes-server=1.34.3 kubernetes-client=1.34.3")
  /bin/mkdir "$5" && /bin/cp -R '`+packaged+`' "$5/bin";;
*) exit 1;;
esac`, tool)
			wantFoundIn(t, in, cachedBin(in))
		})
	}
}

func TestDownloadsOnceWhenCondaFails(t *testing.T) {
	in := newInstaller(t, release)
	writeScripts(t, os.Getenv("PATH"), "exit 1", "conda")
	wantFoundIn(t, in, cachedBin(in))
	if content, err := os.ReadFile(filepath.Join(cachedBin(in), scheduler)); string(content) != scheduler {
		t.Errorf("downloaded %q, %v", content, err)
	}
	in.releaseURL += "/gone"
	wantFoundIn(t, in, cachedBin(in))
}

func TestBadDownloadInstallsNothing(t *testing.T) {
	for _, tc := range []struct {
		name, file string
		answer     http.HandlerFunc
		want       string
	}{
		{"altered program", kubectl, func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "altered") }, "has the checksum"},
		{"empty checksum", kubectl + ".sha256", func(http.ResponseWriter, *http.Request) {}, "has the checksum"},
		{"no checksum", kubectl + ".sha256", http.NotFound, "404"},
		{"cut short", kubectl, func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") }, "unexpected EOF"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			in := newInstaller(t, func(w http.ResponseWriter, r *http.Request) {
				if path.Base(r.URL.Path) == tc.file {
					tc.answer(w, r)
					return
				}
				release(w, r)
			})
			wantError(t, in, tc.want)
			if left, err := os.ReadDir(in.cache); err != nil || len(left) > 0 {
				t.Errorf("left %v, %v", left, err)
			}
		})
	}
}

func TestSaysHowToGetThePrograms(t *testing.T) {
	in := newInstaller(t, release)
	in.goos = "darwin"
	wantError(t, in, "on PATH", binSetting, "install micromamba", "Linux only")
}
