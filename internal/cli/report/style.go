package report

import (
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Screen is what an output can show. The zero value is a file or a pipe: no colour, and no wrapping.
type Screen struct {
	Width, Height int
	Colour        bool
}

// ScreenOf measures a writer, honouring NO_COLOR and TERM=dumb.
func ScreenOf(w io.Writer) Screen {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return Screen{}
	}
	columns, rows, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return Screen{}
	}
	if columns == 0 || rows == 0 {
		columns, rows = 80, 24 // A terminal that nobody has sized, as in some containers.
	}
	return Screen{Width: columns, Height: rows, Colour: os.Getenv("NO_COLOR") == ""}
}

// ANSI's select graphic rendition codes.
const (
	bold    = "1"
	faint   = "2"
	red     = "31"
	green   = "32"
	yellow  = "33"
	blue    = "34"
	magenta = "35"
	cyan    = "36"
)

func (s Screen) paint(code, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func look(health v1alpha1.Health) (mark, colour string) {
	switch health {
	case v1alpha1.Healthy:
		return "✓", green
	case v1alpha1.Suspended:
		return "‖", blue
	case v1alpha1.Progressing:
		return "…", yellow
	case v1alpha1.Unhealthy:
		return "✗", red
	}
	return "?", magenta
}

func runeColumns(r rune) int {
	if r <= unicode.MaxASCII {
		return 1
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

func columns(s string) (n int) {
	for _, r := range s {
		n += runeColumns(r)
	}
	return n
}

// clip cuts s to the given columns.
func clip(s string, limit int) string {
	if columns(s) <= limit {
		return s
	}
	used := 0
	for i, r := range s {
		if used += runeColumns(r); used >= limit {
			return s[:i] + "…"
		}
	}
	return s
}

// wrap breaks s between words. A longer word, such as an image's name, stays whole so that it can be copied.
func wrap(s string, limit int) []string {
	var lines []string
	for word := range strings.FieldsSeq(s) {
		if last := len(lines) - 1; last >= 0 && columns(lines[last])+1+columns(word) <= limit {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
