package report

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

func TestALogHasOneLineForEachChange(t *testing.T) {
	var out strings.Builder
	progress := NewProgress(&out, "shop", time.Minute)
	web := deployment("web", v1alpha1.Healthy, "Ready", "")
	starting := deployment("api", v1alpha1.Progressing, "Starting", "it is\x1b\nstarting")
	for second, api := range []Node{starting, starting, deployment("api", v1alpha1.Healthy, "Ready", "")} {
		progress.Show([]Node{web, api}, time.Duration(second)*time.Second)
	}
	expectText(t, `
    0s  … Deployment/api  Progressing (Starting)  it is starting
    0s  ✓ Deployment/web  Healthy
    2s  ✓ Deployment/api  Healthy
`, out.String())
}

func TestAFrameFitsTheTerminalAndReplacesTheLast(t *testing.T) {
	var out strings.Builder
	progress := NewProgress(&out, "shop", time.Minute)
	progress.screen = func() Screen { return Screen{Width: 40, Height: 8} }
	var nodes []Node
	for i := range 5 {
		nodes = append(nodes, pod(fmt.Sprint(i), v1alpha1.Progressing, "Waiting", strings.Repeat("節", 30)))
	}
	progress.Show(nodes, time.Second)
	progress.Show(nodes, time.Second+time.Millisecond)
	progress.Show([]Node{pod("0", v1alpha1.Healthy, "Ready", "")}, 2*time.Second)
	progress.Finish()
	clipped := "  " + strings.Repeat("節", 18) + "…\n"
	expectText(t, "Waiting, 1s of 1m0s: 5 Progressing\n"+
		"… Pod/0  Progressing (Waiting)\n"+clipped+"… Pod/1  Progressing (Waiting)\n"+clipped+"and 3 more\n"+
		"\r\x1b[6A\x1b[J"+"Waiting, 2s of 1m0s: 1 Healthy\n✓ Pod/0  Healthy\n"+"\r\x1b[2A\x1b[J", out.String())
}
