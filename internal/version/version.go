// Package version tells which build of Vitals is running.
package version

import "runtime/debug"

// version is set by the Makefile, with -ldflags -X.
var version string

// String returns the version given at link time, else the module's version
// (as after go install), else the VCS revision, else "unknown".
func String() string {
	if version != "" {
		return version
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return unknown
	}
	return fromBuildInfo(info)
}

const unknown = "unknown"

func fromBuildInfo(info *debug.BuildInfo) string {
	if v := info.Main.Version; v != "" && v != "(devel)" {
		return v
	}
	var revision, suffix string
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			revision = setting.Value
		case setting.Key == "vcs.modified" && setting.Value == "true":
			suffix = "-dirty"
		}
	}
	if revision == "" {
		return unknown
	}
	return revision[:min(len(revision), 12)] + suffix
}
