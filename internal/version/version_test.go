package version

import (
	"runtime/debug"
	"testing"
)

func TestLinkedVersionWins(t *testing.T) {
	t.Cleanup(func() { version = "" })
	version = "v1.2.3"
	if got := String(); got != "v1.2.3" {
		t.Errorf("String() = %q, want v1.2.3", got)
	}
}

func TestFromBuildInfo(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	for _, tc := range []struct{ name, module, revision, modified, want string }{
		{"go install", "v0.3.0", "", "", "v0.3.0"},
		{"tagged checkout", "v0.3.0", commit, "false", "v0.3.0"},
		{"clean checkout", "(devel)", commit, "false", "0123456789ab"},
		{"edited checkout", "(devel)", commit, "true", "0123456789ab-dirty"},
		{"short revision", "", "42", "false", "42"},
		{"source archive", "(devel)", "", "", "unknown"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			got := fromBuildInfo(&debug.BuildInfo{
				Main:     debug.Module{Version: tc.module},
				Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: tc.revision}, {Key: "vcs.modified", Value: tc.modified}},
			})
			if got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}
