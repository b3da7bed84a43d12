package report

import (
	"os"
	"testing"
)

func TestATerminalHasColourUnlessAskedNotTo(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	defer terminal.Close()
	for _, tc := range []struct {
		term, noColour string
		want           Screen
	}{
		{"xterm", "", Screen{Width: 80, Height: 24, Colour: true}},
		{"xterm", "1", Screen{Width: 80, Height: 24}},
		{"dumb", "", Screen{}},
	} {
		t.Setenv("TERM", tc.term)
		t.Setenv("NO_COLOR", tc.noColour)
		if got := ScreenOf(terminal); got != tc.want {
			t.Errorf("TERM=%s NO_COLOR=%s: got %+v, want %+v", tc.term, tc.noColour, got, tc.want)
		}
	}
}
