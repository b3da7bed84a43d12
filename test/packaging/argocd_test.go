package packaging

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestArgoCDHealthCheck(t *testing.T) {
	const waiting = "Waiting for Vitals to evaluate this generation"
	const conditions = `conditions = {
		{type = "ResourceFound", message = "before"}, {type = "Ready", message = "the cause"}, {type = "Stalled", message = "after"}}`
	current := func(health string) string {
		return `{observedGeneration = 2, health = "` + health + `", ` + conditions + `}`
	}
	for _, tc := range []struct{ name, status, want, wantMessage string }{
		{"healthy", current("Healthy"), "Healthy", "the cause"},
		{"suspended", current("Suspended"), "Suspended", "the cause"},
		{"progressing", current("Progressing"), "Progressing", "the cause"},
		{"unknown", current("Unknown"), "Unknown", "the cause"},
		{"unhealthy", current("Unhealthy"), "Degraded", "the cause"},
		{"unrecognised health", current("Splendid"), "Unknown", "the cause"},
		{"no conditions", `{observedGeneration = 2, health = "Unhealthy"}`, "Degraded", ""},
		{"no status", `nil`, "Progressing", waiting},
		{"default status", `{observedGeneration = -1}`, "Progressing", waiting},
		{"old success", `{observedGeneration = 1, health = "Healthy"}`, "Progressing", waiting},
		{"old failure", `{observedGeneration = 1, health = "Unhealthy"}`, "Progressing", waiting},
	} {
		t.Run(tc.name, func(t *testing.T) {
			// Argo CD withholds most of Lua's libraries by default.
			state := lua.NewState(lua.Options{SkipOpenLibs: true})
			defer state.Close()
			state.Pop(lua.OpenBase(state))

			if err := state.DoString(`obj = {metadata = {generation = 2}, status = ` + tc.status + `}`); err != nil {
				t.Fatal(err)
			}
			if err := state.DoFile("../../manifests/argocd/health.lua"); err != nil {
				t.Fatal(err)
			}
			result := state.Get(-1)
			status, message := state.GetField(result, "status").String(), state.GetField(result, "message").String()
			if status != tc.want || message != tc.wantMessage {
				t.Errorf("got %s %q, want %s %q", status, message, tc.want, tc.wantMessage)
			}
		})
	}
}
