package harness

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// What the manifests create for the controller.
const (
	SystemNamespace = "vitals-system"
	// ControllerName names both the ServiceAccount and the Deployment.
	ControllerName = "vitals-controller"
)

// Install applies a kustomization of the checkout, such as "manifests" or "manifests/installer",
// and waits for its CRDs and roles. The Deployment's pods are only simulated: see StartController.
func (e *Env) Install(ctx context.Context, kustomization string) error {
	output, err := e.Cluster.Kubectl(ctx, "apply", "-k", filepath.Join(e.Root, kustomization)).CombinedOutput()
	if err != nil {
		return fmt.Errorf("kubectl apply -k %s: %w\n%s", kustomization, err, output)
	}
	if err := e.Cluster.WaitForCRDs(ctx); err != nil {
		return err
	}
	if e.options.NoControllerManager {
		return nil
	}
	return e.WaitForRoles(ctx)
}

// WaitForRoles waits until each aggregated ClusterRole has the rules of the roles that it selects.
func (e *Env) WaitForRoles(ctx context.Context) error {
	return poll(ctx, Timeout, "ClusterRoles are aggregated", func() error {
		roles, err := e.Kube.RbacV1().ClusterRoles().List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, role := range roles.Items {
			if err := checkAggregated(role, roles.Items); err != nil {
				return err
			}
		}
		return nil
	})
}

func checkAggregated(role rbacv1.ClusterRole, all []rbacv1.ClusterRole) error {
	if role.AggregationRule == nil {
		return nil
	}
	for _, term := range role.AggregationRule.ClusterRoleSelectors {
		selector, err := metav1.LabelSelectorAsSelector(&term)
		if err != nil {
			return err
		}
		for _, source := range all {
			if !selector.Matches(labels.Set(source.Labels)) {
				continue
			}
			for _, rule := range source.Rules {
				if !slices.ContainsFunc(role.Rules, func(r rbacv1.PolicyRule) bool { return equality.Semantic.DeepEqual(r, rule) }) {
					return fmt.Errorf("%s lacks a rule of %s", role.Name, source.Name)
				}
			}
		}
	}
	return nil
}

// WaitCan waits until a user may do something to a resource, such as deployments.apps.
func (e *Env) WaitCan(t testing.TB, user, verb, resource, namespace string) {
	t.Helper()
	what := schema.ParseGroupResource(resource)
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: verb, Group: what.Group, Resource: what.Resource, Namespace: namespace},
	}}
	Eventually(t, fmt.Sprintf("%s may %s %s", user, verb, resource), func() error {
		answer, err := e.Kube.AuthorizationV1().SubjectAccessReviews().Create(t.Context(), review, metav1.CreateOptions{})
		if err == nil && !answer.Status.Allowed {
			err = Saw(answer.Status)
		}
		return err
	})
}
