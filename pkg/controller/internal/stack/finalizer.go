package stack

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/internal/install"
	"github.com/kube-vitals/vitals/internal/text"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// syncFinalizer gives a finalizer to just the Stacks that have something to uninstall.
func (r *round) syncFinalizer(ctx context.Context) error {
	stack := r.stored
	installed, deleting := len(stack.Status.Inventory) > 0, stack.DeletionTimestamp != nil
	switch want := installed && stack.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete; {
	case want == slices.Contains(stack.Finalizers, v1alpha1.Finalizer) || want && deleting:
		return nil
	case installed && deleting:
		return r.letGo(ctx, "deletionPolicy is Orphan")
	default:
		return r.setFinalizer(ctx, want)
	}
}

// letGo lets a Stack be deleted before its inventory. It logs too, since a terminating namespace takes no Events.
func (r *round) letGo(ctx context.Context, why string) error {
	if err := r.setFinalizer(ctx, false); err != nil {
		return err
	}
	message := text.Line(fmt.Sprintf("The Stack is let go, since %s. Not deleted: %s", why, install.Names(r.stored, r.stored.Status.Inventory)), 1024)
	r.Recorder.Event(r.stored, corev1.EventTypeWarning, "Orphaned", message)
	klog.FromContext(ctx).Info("Letting go of a Stack", "stack", klog.KObj(r.stored), "message", message)
	return nil
}

// setFinalizer patches, because an update would rewrite the spec's durations and so change the generation.
func (r *round) setFinalizer(ctx context.Context, present bool) error {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	stack := r.stored
	finalizers := slices.DeleteFunc(slices.Clone(stack.Finalizers), func(f string) bool { return f == v1alpha1.Finalizer })
	if present {
		finalizers = append(finalizers, v1alpha1.Finalizer)
	}
	type metadata struct {
		ResourceVersion string   `json:"resourceVersion,omitempty"`
		Finalizers      []string `json:"finalizers"`
	}
	patch, err := json.Marshal(map[string]metadata{"metadata": {stack.ResourceVersion, finalizers}})
	if err != nil {
		return err
	}
	patched, err := r.Client.VitalsV1alpha1().Stacks(stack.Namespace).Patch(ctx, stack.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("patching the finalizer: %w", err)
	}
	r.wrote(patched)
	return nil
}
