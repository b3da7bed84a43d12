//go:build !nolibrary

package rules

import "embed"

//go:embed library/*.yaml
var libraryFiles embed.FS
