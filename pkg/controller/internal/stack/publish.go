package stack

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

func (r *round) changed() bool {
	return !equality.Semantic.DeepEqual(&r.stored.Status, &r.result.Status)
}

// publish stores the last evaluation, and the finalizer that follows from it.
func (r *round) publish(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	if r.changed() {
		before := r.stored.Status.Health
		if err := r.writeStatus(ctx); err != nil {
			return fmt.Errorf("writing the status: %w", err)
		}
		r.announce(ctx, before)
	}
	return r.syncFinalizer(ctx)
}

// writeStatus is the only place where a status is written.
func (r *round) writeStatus(ctx context.Context) error {
	client := r.Client.VitalsV1alpha1().Stacks(r.stored.Namespace)
	next := *r.stored
	next.Status = r.result.Status
	written, err := client.UpdateStatus(ctx, &next, metav1.UpdateOptions{})
	if apierrors.IsConflict(err) && len(next.Status.Inventory) > 0 {
		// Starting over would repeat an install's requests, and the usual cause is only our own label patch.
		latest, getErr := client.Get(ctx, next.Name, metav1.GetOptions{})
		if getErr == nil && latest.UID == next.UID && latest.Generation == next.Generation && equality.Semantic.DeepEqual(&latest.Status, &r.stored.Status) {
			latest.Status = next.Status
			written, err = client.UpdateStatus(ctx, latest, metav1.UpdateOptions{})
		}
	}
	if err == nil {
		r.wrote(written)
	}
	return err
}

func (r *round) wrote(stack *v1alpha1.Stack) {
	r.Stacks.Wrote(stack)
	r.stored = stack
}

// announce tells of each change of health but the first.
func (r *round) announce(ctx context.Context, before v1alpha1.Health) {
	health := r.result.Status.Health
	if before == "" || before == health {
		return
	}
	kind := corev1.EventTypeNormal
	if health.WorseThan(v1alpha1.Progressing) {
		kind = corev1.EventTypeWarning
	}
	message := meta.FindStatusCondition(r.result.Status.Conditions, v1alpha1.ConditionReady).Message
	r.Recorder.Event(r.stored, kind, string(health), message)
	r.Metrics.Transitioned(health)
	klog.FromContext(ctx).V(1).Info("Health changed", "stack", klog.KObj(r.stored), "from", before, "to", health, "message", message)
}
