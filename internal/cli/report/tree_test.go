package report

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

func pod(name string, health v1alpha1.Health, reason, message string, children ...Node) Node {
	return Node{APIVersion: "v1", Kind: "Pod", Namespace: "shop", Name: name, Health: health, Reason: reason, Message: message, Children: children}
}

func deployment(name string, health v1alpha1.Health, reason, message string, children ...Node) Node {
	n := pod(name, health, reason, message, children...)
	n.APIVersion, n.Kind = "apps/v1", "Deployment"
	return n
}

func crashing(name string) Node {
	const message = `container "api" exited with code 1`
	return pod(name, v1alpha1.Unhealthy, "CrashLoopBackOff", message,
		Node{Kind: Container, Namespace: "shop", Name: "api", Health: v1alpha1.Unhealthy, Reason: "CrashLoopBackOff", Message: message, Restarted: true})
}

func printed(t *testing.T, tree Tree, nodes ...Node) string {
	t.Helper()
	var out strings.Builder
	tree.Namespace = "shop"
	if err := tree.Print(&out, nodes); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func expectText(t *testing.T, want, got string) {
	t.Helper()
	if diff := cmp.Diff(strings.TrimPrefix(want, "\n"), got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func shop() []Node {
	ready := func(name string) Node { return pod(name, v1alpha1.Healthy, "Ready", "") }
	return []Node{
		deployment("web", v1alpha1.Healthy, "Ready", "", ready("web-a")),
		deployment("old", v1alpha1.Suspended, "Paused", "it is paused"),
		deployment("api", v1alpha1.Unhealthy, "CrashLoopBackOff", crashing("").Message,
			ready("api-a"), crashing("api-b"), pod("api-c", v1alpha1.Progressing, "Unschedulable", "no node fits"), crashing("api-d"), ready("api-e")),
	}
}

func TestFailuresComeFirstAndTheRestIsFolded(t *testing.T) {
	expectText(t, `
✗ Deployment/api  Unhealthy (CrashLoopBackOff)
├─✗ Pod/api-b and 1 more  CrashLoopBackOff
│ └─✗ container api  CrashLoopBackOff  exited with code 1
│     $ kubectl logs api-b -c api --previous -n shop
├─… Pod/api-c  Progressing (Unschedulable)  no node fits
│   $ kubectl describe pod/api-c -n shop
└─✓ Pod/api-a and 1 more  Healthy

‖ Deployment/old  Suspended (Paused)  it is paused

✓ Deployment/web  Healthy
`, printed(t, Tree{}, shop()...))

	expanded := printed(t, Tree{Expand: true}, shop()...)
	for _, name := range []string{"api-d", "api-e", "web-a"} {
		if !strings.Contains(expanded, "Pod/"+name) {
			t.Errorf("%s is still folded:\n%s", name, expanded)
		}
	}
}

func TestFoldingHidesNoToleratedFailure(t *testing.T) {
	var nodes []Node
	for i := range maxHealthy + 3 {
		nodes = append(nodes, deployment(fmt.Sprint("fine-", i), v1alpha1.Healthy, "Ready", ""))
	}
	got := printed(t, Tree{}, append(nodes, deployment("api", v1alpha1.Healthy, "Degraded", "", crashing("api-a")))...)
	if strings.Count(got, "fine-") != maxHealthy || !strings.Contains(got, "✓ 3 more") || !strings.Contains(got, "kubectl logs api-a") {
		t.Errorf("got:\n%s", got)
	}
}

func TestMessagesWrapBetweenWords(t *testing.T) {
	expectText(t, `
… Pod/a  Progressing (Waiting)
  one two three four five six seven
  節點 節點 節點 節點 節點 節點 節點
  節點
  registry.example.com/a/name/that/stays/whole
  $ kubectl describe pod/a -n shop
`, printed(t, Tree{Screen: Screen{Width: 36}},
		pod("a", v1alpha1.Progressing, "Waiting", "one two three four five six seven "+strings.Repeat("節點 ", 8)+"registry.example.com/a/name/that/stays/whole")))
}

func TestColourChangesNothingElse(t *testing.T) {
	coloured := printed(t, Tree{Screen: Screen{Width: 50, Colour: true}}, shop()...)
	if !strings.Contains(coloured, "\x1b[31m✗\x1b[0m") {
		t.Errorf("no red mark in %q", coloured)
	}
	expectText(t, printed(t, Tree{Screen: Screen{Width: 50}}, shop()...), regexp.MustCompile("\x1b\\[[0-9]+m").ReplaceAllString(coloured, ""))
}

func TestAFileIsNoTerminal(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if got := ScreenOf(file); got != (Screen{}) {
		t.Errorf("got %+v", got)
	}
}
