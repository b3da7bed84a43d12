package text

import (
	"strings"
	"testing"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"
)

func TestLine(t *testing.T) {
	for _, c := range []struct {
		given string
		limit int
		want  string
	}{
		{"as  it is", 9, "as  it is"},
		{"one\r\n\ttwo\n", 20, "one two"},
		{"\x1b[2Jcleared", 20, "[2Jcleared"},
		{"left\u202eright\u2028\u009bend", 20, "left right end"},
		{"bad\xffbyte", 20, "bad byte"},
		{"0123456789", 9, "012345..."},
		{"ééééé", 8, "éé..."},
		{"no room", 2, ""},
	} {
		if got := Line(c.given, c.limit); got != c.want {
			t.Errorf("Line(%q, %d) = %q, want %q", c.given, c.limit, got, c.want)
		}
	}
}

func TestReason(t *testing.T) {
	for given, want := range map[string]string{
		"OOMKilled": "OOMKilled", "ready": "Ready", "disk is full!": "DiskIsFull", "404-not-found": "NotFound", "Exit 137": "Exit137",
		"": "Fallback", "42": "Fallback", "故障": "Fallback", strings.Repeat("A", 200): strings.Repeat("A", 128),
	} {
		if got := Reason(given, "Fallback"); got != want {
			t.Errorf("Reason(%q) = %q, want %q", given, got, want)
		}
	}
}

func TestList(t *testing.T) {
	names := []string{"a", "b", "c"}
	for most, want := range map[int]string{1: "a and 2 more", 2: "a, b and 1 more", 3: "a, b, c"} {
		if got := List(names, most); got != want {
			t.Errorf("List(%d) = %q, want %q", most, got, want)
		}
	}
}

func TestJoin(t *testing.T) {
	if got, want := Join(": ", "", "a", "", "b", ""), "a: b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzAnyTextFitsACondition(f *testing.F) {
	f.Add("\x1b]0;title\a é\xff", uint8(8))
	f.Add("_9 lives:", uint8(0))
	f.Fuzz(func(t *testing.T, given string, limit uint8) {
		line := Line(given, int(limit))
		if len(line) > int(limit) || !utf8.ValidString(line) || strings.ContainsFunc(line, unprintable) || Line(line, int(limit)) != line {
			t.Errorf("Line(%q, %d) = %q", given, limit, line)
		}
		condition := metav1.Condition{Type: "Ready", Status: "True", LastTransitionTime: metav1.Unix(1, 0), Reason: Reason(given, "Fallback")}
		if errs := validation.ValidateCondition(condition, nil); len(errs) > 0 {
			t.Error(errs)
		}
	})
}
