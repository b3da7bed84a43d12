// Package assess finds the objects that a command is about, and turns what
// gather and status say of them into trees for report to print.
package assess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kube-vitals/vitals/internal/cli/report"
	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// Judge reads from one source at one moment.
type Judge struct {
	gather.Gatherer
	// Warn is told what the user should know beside the verdicts, perhaps many times over.
	Warn func(message string)
}

// Object judges an object as it is now, with no grace period.
func (j *Judge) Object(o *health.Object) report.Node {
	if isStack(o) {
		return j.stackOnce(o)
	}
	found := j.Gatherer.Object(o, &v1alpha1.Check{})
	j.warnUnread(&found)
	return resultNode(&found)
}

func isStack(o *health.Object) bool { return kinds.Same(o.GroupVersionKind(), kinds.Stack) }

func (j *Judge) warnUnread(found *gather.Result) {
	for _, err := range found.Unread {
		j.Warn("causes may be missing: " + err.Error())
	}
}

// resultNode is the node of a result with one member. A relative that could not be read leaves it in doubt.
func resultNode(found *gather.Result) report.Node {
	n := objectNode(found.Members[0].Object, found.Members[0].Verdict)
	for _, gap := range found.Gaps {
		if gap.Verdict.Health.WorseThan(n.Health) {
			setVerdict(&n, gap.Verdict)
		}
	}
	return n
}

func objectNode(o *health.Object, v health.Verdict) report.Node {
	n := report.Node{APIVersion: o.APIVersion, Kind: o.Kind, Namespace: o.Namespace, Name: o.Name}
	setVerdict(&n, v)
	// Not every custom kind with spec.replicas counts its ready ones.
	if r := v.Replicas; r != nil && r.Desired > 0 && (r.Ready > 0 || strings.HasPrefix(o.APIVersion, "apps/")) {
		n.Ready = fmt.Sprintf("%d/%d", r.Ready, r.Desired)
	}
	for _, child := range v.Children {
		below := objectNode(child.Object, child.Verdict)
		if child.Container != "" {
			below.APIVersion, below.Kind, below.Name, below.Restarted = "", report.Container, child.Container, child.Restarted
		}
		n.Children = append(n.Children, below)
	}
	return n
}

func setVerdict(n *report.Node, v health.Verdict) {
	n.Health, n.Reason, n.Message = v.Health, v.Reason, v.Message
}

// memberNode is the node of a check's member or gap, which may have a reference and no object.
func memberNode(m gather.Member, namespace string) report.Node {
	if m.Object != nil {
		return objectNode(m.Object, m.Verdict)
	}
	n := report.Node{Namespace: namespace}
	n.Kind, n.Name, _ = strings.Cut(m.Ref, "/")
	if elsewhere, name, ok := strings.Cut(n.Name, "/"); ok {
		n.Namespace, n.Name = elsewhere, name
	}
	setVerdict(&n, m.Verdict)
	return n
}

// withoutRepeats drops the workloads that already show, as a cause, below their operator's object.
func withoutRepeats(nodes []report.Node) []report.Node {
	below := map[string]bool{}
	for i := range nodes {
		for _, child := range nodes[i].Children {
			if nodes[i].Detail == nil && !child.Health.WorseThan(nodes[i].Health) && child.Kind != kinds.Pod.Kind {
				below[child.Key()] = true
			}
		}
	}
	return slices.DeleteFunc(nodes, func(n report.Node) bool { return below[n.Key()] })
}
