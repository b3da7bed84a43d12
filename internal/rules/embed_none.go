//go:build nolibrary

package rules

import "embed"

// libraryFiles is empty under this tag, so that inference can be measured alone.
var libraryFiles embed.FS
