package report

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Kubectl suggests commands that reach the cluster that the user asked about.
type Kubectl struct {
	// Flags, such as --context and its value, end every command.
	Flags []string
	// Namespace stands in for one that a manifest leaves out.
	Namespace string
}

var (
	// loggedReasons are the failures of a container that has run, and so has a log.
	loggedReasons = []string{"CrashLoopBackOff", "OOMKilled", "ContainerFailed"}
	// unreadReasons leave no object to describe.
	unreadReasons = []string{v1alpha1.ReasonNotFound, v1alpha1.ReasonForbidden, v1alpha1.ReasonUnavailable, v1alpha1.ReasonNotSynced}

	typeName  = regexp.MustCompile(`^[a-z][-.a-z0-9]*$`)
	plainWord = regexp.MustCompile(`^[-A-Za-z0-9_./:@]+$`)
)

// next returns the command that tells more about a node that falls short, or nothing.
func (k Kubectl) next(n, parent *Node) string {
	if !n.Health.WorseThan(v1alpha1.Suspended) || slices.Contains(unreadReasons, n.Reason) {
		return ""
	}
	if n.Kind == Container && parent != nil && parent.isPod() {
		switch {
		case n.Restarted:
			return k.command("logs", parent, "-c", n.Name, "--previous")
		case slices.Contains(loggedReasons, n.Reason):
			return k.command("logs", parent, "-c", n.Name)
		}
		n = parent
	}
	return k.command("describe", n)
}

func (k Kubectl) command(verb string, object *Node, flags ...string) string {
	kind := schema.FromAPIVersionAndKind(object.APIVersion, object.Kind)
	resource := strings.ToLower(kind.Kind)
	if !scheme.Scheme.IsGroupRegistered(kind.Group) {
		resource += "." + kind.Group
	}
	if object.APIVersion == "" || object.Name == "" || !typeName.MatchString(resource) {
		return ""
	}
	// Behind its type, a name cannot be taken for a flag.
	words := []string{"kubectl", verb, resource + "/" + object.Name}
	if verb == "logs" && !strings.HasPrefix(object.Name, "-") {
		words[2] = object.Name
	}
	words = append(words, flags...)
	if namespace := cmp.Or(object.Namespace, k.Namespace); namespace != "" {
		words = append(words, "-n", namespace)
	}
	words = append(words, k.Flags...)
	for i, word := range words {
		if Printable(word) != word {
			return "" // Cleaned up, it would name something else.
		}
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
