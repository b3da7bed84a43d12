// Package report prints verdicts: as a tree, as JSON, and as the progress of a wait.
// Whatever it prints from an object is printable text.
package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// The kinds of the nodes that are not objects. These have no APIVersion.
const (
	Component    = "Component"
	Prerequisite = "Prerequisite"
	Container    = "Container"
)

// Node is a verdict on an object, a Stack's check or a container, above those that explain it.
// One about a whole kind that could not be read has no name.
type Node struct {
	APIVersion string          `json:"apiVersion"`
	Kind       string          `json:"kind"`
	Namespace  string          `json:"namespace"`
	Name       string          `json:"name"`
	Health     v1alpha1.Health `json:"health"`
	Reason     string          `json:"reason"`
	Message    string          `json:"message"`
	// Optional marks a check that does not hold its Stack back.
	Optional bool   `json:"optional,omitempty"`
	Children []Node `json:"children"`

	// Ready counts replicas or components, such as 2/3.
	Ready string `json:"-"`
	// Detail, if set, is the part of the message that the children do not tell.
	Detail *string `json:"-"`
	// Note says which clock makes the health differ from that of the cause.
	Note string `json:"-"`
	// Restarted means that a container's failure is in the log of its previous run.
	Restarted bool `json:"-"`
}

// Key tells a node from its siblings, whatever version it was read in.
func (n *Node) Key() string {
	group, _, _ := strings.Cut(n.APIVersion, "/")
	return strings.Join([]string{group, n.Kind, n.Namespace, n.Name}, "/")
}

// Ref returns Kind/name, with the namespace unless it is the given one.
func (n *Node) Ref(namespace string) string {
	switch {
	case n.APIVersion == "" && slices.Contains([]string{Component, Prerequisite, Container}, n.Kind):
		return Printable(strings.ToLower(n.Kind) + " " + n.Name)
	case n.Namespace == namespace:
		return Printable(text.Join("/", n.Kind, n.Name))
	}
	return Printable(text.Join("/", n.Kind, n.Namespace, n.Name))
}

func (n *Node) healthy() bool { return n.Health == v1alpha1.Healthy }
func (n *Node) isPod() bool   { return n.Kind == "Pod" && n.APIVersion == "v1" }

const maxText = 2048

// Printable returns s as one line that is safe on a terminal.
func Printable(s string) string { return text.Line(s, maxText) }

// Worst returns the worst health among the nodes, or Unknown if there are none.
func Worst(nodes []Node) v1alpha1.Health {
	if len(nodes) == 0 {
		return v1alpha1.Unknown
	}
	return slices.MinFunc(nodes, worstFirst).Health
}

func worstFirst(a, b Node) int {
	switch {
	case a.Health.WorseThan(b.Health):
		return -1
	case b.Health.WorseThan(a.Health):
		return 1
	}
	return 0
}

// Tally counts the nodes by health, worst first: "1 Unhealthy, 4 Healthy".
func Tally(nodes []Node) string {
	counts := map[v1alpha1.Health]int{}
	for i := range nodes {
		counts[nodes[i].Health]++
	}
	var parts []string
	for _, health := range []v1alpha1.Health{v1alpha1.Unhealthy, v1alpha1.Unknown, v1alpha1.Progressing, v1alpha1.Suspended, v1alpha1.Healthy} {
		if counts[health] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[health], health))
		}
	}
	return strings.Join(parts, ", ")
}
