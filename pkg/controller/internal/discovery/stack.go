package discovery

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

const (
	namePrefix = "auto-"
	maxName    = 63
	// annotationPropagated lists the labels that came from workloads, so that those a user set are not removed.
	annotationPropagated = "vitals.dev/propagated-labels"
)

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

func nameFor(value string) string {
	name := namePrefix + value
	if len(name) <= maxName && len(validation.IsDNS1123Subdomain(name)) == 0 {
		return name
	}
	hash := sha256.Sum256([]byte(value))
	suffix := fmt.Sprintf("-%x", hash[:4])
	name = notInNames.ReplaceAllString(strings.ToLower(name), "-")
	return strings.TrimRight(name[:min(len(name), maxName-len(suffix))], "-") + suffix
}

// specFor spells out the defaults, so that it equals what the API server stores.
func (c *Controller) specFor(value string) v1alpha1.StackSpec {
	return v1alpha1.StackSpec{
		DeletionPolicy: v1alpha1.DeletionPolicyOrphan,
		Components: []v1alpha1.Check{{
			Name: "workloads", Require: v1alpha1.RequireHealthy,
			Selector: &v1alpha1.LabelSelector{MatchLabels: map[string]string{c.Label: value}},
		}},
	}
}

// valueOf returns the value that a Stack was discovered for, or "" if a user wrote it or has changed its spec.
func (c *Controller) valueOf(stack *v1alpha1.Stack) string {
	value := c.selected(stack)
	if value == "" || stack.Labels[v1alpha1.LabelDiscovered] != "true" || stack.Generation > 1 ||
		stack.Name != nameFor(value) || !equality.Semantic.DeepEqual(stack.Spec, c.specFor(value)) {
		return ""
	}
	return value
}

// selected returns the value that a Stack's first component selects, or "".
func (c *Controller) selected(stack *v1alpha1.Stack) string {
	if stack == nil || len(stack.Spec.Components) == 0 || stack.Spec.Components[0].Selector == nil {
		return ""
	}
	return stack.Spec.Components[0].Selector.MatchLabels[c.Label]
}

func (c *Controller) stackFor(namespace, value string, workloads []*health.Object) *v1alpha1.Stack {
	stack := &v1alpha1.Stack{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: nameFor(value), Labels: c.propagated(workloads)},
		Spec:       c.specFor(value),
	}
	if len(stack.Labels) > 0 {
		stack.Annotations = map[string]string{annotationPropagated: keysOf(stack.Labels)}
	}
	stack.Labels[v1alpha1.LabelDiscovered] = "true"
	return stack
}

// propagated takes each label from the first workload, by name, that has it.
func (c *Controller) propagated(workloads []*health.Object) map[string]string {
	slices.SortFunc(workloads, func(a, b *health.Object) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind)) })
	labels := map[string]string{}
	for _, key := range c.Propagate {
		if i := slices.IndexFunc(workloads, func(o *health.Object) bool { return o.Labels[key] != "" }); i >= 0 {
			labels[key] = workloads[i].Labels[key]
		}
	}
	return labels
}

func keysOf(labels map[string]string) string {
	return strings.Join(slices.Sorted(maps.Keys(labels)), ",")
}

// labelPatch returns the merge patch that gives a Stack its workloads' labels, or nil if it has them.
func labelPatch(stack *v1alpha1.Stack, want map[string]string) ([]byte, error) {
	before, after := stack.Annotations[annotationPropagated], keysOf(want)
	labels := map[string]*string{}
	for key := range strings.SplitSeq(before, ",") {
		if _, kept := want[key]; key != "" && !kept {
			labels[key] = nil
		}
	}
	for key, value := range want {
		if stack.Labels[key] != value {
			labels[key] = &value
		}
	}
	if len(labels) == 0 && before == after {
		return nil, nil
	}
	annotations := map[string]*string{annotationPropagated: nil}
	if after != "" {
		annotations[annotationPropagated] = &after
	}
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion,omitempty"`
		Labels          map[string]*string `json:"labels"`
		Annotations     map[string]*string `json:"annotations"`
	}
	return json.Marshal(map[string]metadata{"metadata": {stack.ResourceVersion, labels, annotations}})
}
