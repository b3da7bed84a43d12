package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// maxHealthy is how many healthy siblings are listed by name.
const maxHealthy = 10

// branch is a node that stands for itself and some like it.
type branch struct {
	*Node
	alike int
}

// fold puts the worst first, merges identical pods, and counts the healthy nodes that it leaves out.
func fold(nodes []Node) (branches []branch, leftOut int) {
	type likeness struct {
		health                     v1alpha1.Health
		namespace, reason, message string
	}
	pods, healthy := map[likeness]int{}, 0
	for _, n := range sorted(nodes) {
		like := likeness{n.Health, n.Namespace, n.Reason, n.Message}
		if i, ok := pods[like]; ok && n.isPod() {
			branches[i].alike++
			continue
		}
		if n.healthy() && !hidesTrouble(n) {
			if healthy++; healthy > maxHealthy {
				leftOut++
				continue
			}
		}
		if n.isPod() {
			pods[like] = len(branches)
		}
		branches = append(branches, branch{Node: n})
	}
	return branches, leftOut
}

func sorted(nodes []Node) []*Node {
	order := make([]*Node, len(nodes))
	for i := range nodes {
		order[i] = &nodes[i]
	}
	slices.SortStableFunc(order, func(a, b *Node) int { return worstFirst(*a, *b) })
	return order
}

// hidesTrouble reports a failure that a healthy node tolerates.
func hidesTrouble(n *Node) bool {
	return slices.ContainsFunc(n.Children, func(child Node) bool {
		return child.Health == v1alpha1.Unhealthy || child.Optional && !child.healthy() || hidesTrouble(&child)
	})
}

// ownMessage returns what the node has to say that nothing below it says.
func ownMessage(n *Node, open bool) string {
	message := n.Message
	switch {
	case n.Detail != nil:
		return *n.Detail
	case n.Kind == Container:
		return strings.TrimPrefix(message, "container "+strconv.Quote(n.Name)+" ")
	case open:
		message = withoutCause(message, n.Children)
	}
	return withoutCount(n, message)
}

// withoutCount removes the count that the headline has already.
func withoutCount(n *Node, message string) string {
	if rest, ok := strings.CutPrefix(message, n.Ready+" replicas ready"); ok && n.Ready != "" {
		return strings.TrimPrefix(rest, "; ")
	}
	return message
}

// withoutCause removes from a message the end that it took over from a child.
func withoutCause(message string, children []Node) string {
	for _, child := range children {
		if child.healthy() || child.Message == "" {
			continue
		}
		if strings.HasPrefix(child.Message, message) {
			return ""
		}
		for _, cause := range []string{"; " + child.Reason + ": " + child.Message, "; " + child.Message, ": " + child.Message} {
			if own, ok := strings.CutSuffix(message, cause); ok {
				return own
			}
		}
	}
	return message
}
