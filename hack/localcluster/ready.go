package localcluster

import (
	"context"
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	startTimeout = 3 * time.Minute
	probeTimeout = 5 * time.Second
)

// waitFor polls until ready succeeds. It gives up at once when one of the programs has exited.
func (c *Cluster) waitFor(ctx context.Context, what string, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		probeCtx, cancelProbe := context.WithTimeout(ctx, probeTimeout)
		err := ready(probeCtx)
		cancelProbe()
		if err == nil {
			return nil
		}
		if err := c.Err(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w; last seen: %w", what, ctx.Err(), err)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// Err names a program that has exited unasked, with the end of its log. It is nil while all run.
func (c *Cluster) Err() error {
	for name, p := range c.running {
		select {
		case <-p.Done():
			return fmt.Errorf("%s exited with code %d; its log ends:\n%s", name, p.ExitCode(), p.LogTail(15))
		default:
		}
	}
	return nil
}

func (c *Cluster) etcdReady(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.etcdAddress+"/health", nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("/health answered %s", response.Status)
	}
	return nil
}

func (c *Cluster) apiServerReady(ctx context.Context) error {
	if err := c.client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error(); err != nil {
		return err
	}
	// The system namespaces can appear a moment after /readyz succeeds.
	_, err := c.client.CoreV1().Namespaces().Get(ctx, metav1.NamespaceDefault, metav1.GetOptions{})
	return err
}

// waitForControllerManager waits until the default namespace takes pods, and the aggregated roles
// such as "view" have their rules.
func (c *Cluster) waitForControllerManager(ctx context.Context) error {
	return c.waitFor(ctx, "the controller manager", func(ctx context.Context) error {
		if _, err := c.client.CoreV1().ServiceAccounts(corev1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{}); err != nil {
			return err
		}
		for _, name := range []string{"view", "edit", "admin"} {
			role, err := c.client.RbacV1().ClusterRoles().Get(ctx, name, metav1.GetOptions{})
			if err != nil {
				return err
			}
			if len(role.Rules) == 0 {
				return fmt.Errorf("ClusterRole %s has no rules", name)
			}
		}
		return nil
	})
}
