// Package target turns a command's arguments and manifests into what to look for in a cluster.
package target

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Target is one object by name, the objects of some types, or with no type the workloads.
type Target struct {
	Kinds []schema.GroupVersionKind
	// Unresolved are the types, as typed, that discovery has not turned into Kinds yet.
	Unresolved []string
	// Namespace is empty for all namespaces. A cluster-scoped kind ignores it.
	Namespace string
	Name      string
	Selector  labels.Selector
	// Manifest is what named the object, if a file did.
	Manifest *unstructured.Unstructured
}

// IsWorkloads reports whether the target names no type.
func (t *Target) IsWorkloads() bool { return len(t.Kinds)+len(t.Unresolved) == 0 }

// Missing says that the target matches nothing.
func (t *Target) Missing() string {
	var names []string
	for _, kind := range t.Kinds {
		names = append(names, kind.Kind)
	}
	what, where := strings.Join(names, " or "), ""
	switch {
	case len(names) == 0:
		what = "workload"
	case len(names) > 3:
		what = "object of these types"
	}
	if t.Namespace != "" {
		where = " in the namespace " + t.Namespace
	}
	if t.Selector.Empty() {
		return "no " + what + " exists" + where
	}
	return "no " + what + " matches " + t.Selector.String() + where
}

// Parse reads arguments of the forms TYPE, TYPE,TYPE and TYPE/NAME. None stands for the workloads.
func Parse(args []string, namespace string, selector labels.Selector) ([]Target, error) {
	if len(args) == 0 {
		return []Target{{Namespace: namespace, Selector: selector}}, nil
	}
	targets := make([]Target, len(args))
	for i, arg := range args {
		list, name, named := strings.Cut(arg, "/")
		types := strings.Split(list, ",")
		if slices.Contains(types, "") || named && (len(types) > 1 || name == "" || strings.Contains(name, "/")) {
			return nil, fmt.Errorf("%q is not of the form TYPE or TYPE/NAME", arg)
		}
		targets[i] = Target{Unresolved: types, Namespace: namespace, Name: name, Selector: selector}
	}
	return targets, nil
}

// FromManifests names the objects of manifests, in the given namespace unless they name their own.
// Helm hooks come and go beside a release, so they are returned apart, unless there is nothing else.
func FromManifests(manifests []*unstructured.Unstructured, namespace string) (targets, hooks []Target, err error) {
	for _, manifest := range manifests {
		if manifest.GetName() == "" {
			return nil, nil, fmt.Errorf("a %s has no metadata.name; name it as TYPE/NAME once it exists, or use -l", manifest.GetKind())
		}
		t := Target{
			Kinds:     []schema.GroupVersionKind{manifest.GroupVersionKind()},
			Namespace: cmp.Or(manifest.GetNamespace(), namespace), Name: manifest.GetName(),
			Selector: labels.Everything(), Manifest: manifest,
		}
		if manifest.GetAnnotations()["helm.sh/hook"] != "" {
			hooks = append(hooks, t)
		} else {
			targets = append(targets, t)
		}
	}
	if len(targets) == 0 {
		return hooks, nil, nil
	}
	return targets, hooks, nil
}
