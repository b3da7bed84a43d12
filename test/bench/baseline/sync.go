package main

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/tools/cache"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// sync makes one status write and one label patch, each only on a difference.
func (c *controller) sync(ctx context.Context, key cache.ObjectName) error {
	stack, err := c.lister.Stacks(key.Namespace).Get(key.Name)
	if err != nil {
		return err
	}
	if c.stale(key, stack) {
		return nil // The echo of the write will queue it again.
	}
	next := stack.DeepCopy()
	if err := c.evaluate(next); err != nil {
		return err
	}

	client := c.client.VitalsV1alpha1().Stacks(key.Namespace)
	if !equality.Semantic.DeepEqual(&stack.Status, &next.Status) {
		if stack, err = client.UpdateStatus(ctx, next, metav1.UpdateOptions{}); err != nil {
			return err
		}
		c.wrote(key, stack)
	}
	if label := stack.Status.Health.Label(); stack.Labels[v1alpha1.LabelStatus] != label {
		patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:%q}}}`, v1alpha1.LabelStatus, label)
		if stack, err = client.Patch(ctx, key.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
			return err
		}
		c.wrote(key, stack)
	}
	return nil
}

func (c *controller) wrote(key cache.ObjectName, stack *v1alpha1.Stack) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.written[key] = stack.ResourceVersion
}

// stale reports a Stack cached from before the last write, which would be written again for nothing.
func (c *controller) stale(key cache.ObjectName, stack *v1alpha1.Stack) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if written, ok := c.written[key]; ok {
		if order, err := resourceversion.CompareResourceVersion(stack.ResourceVersion, written); err == nil && order < 0 {
			return true
		}
		delete(c.written, key)
	}
	return false
}
