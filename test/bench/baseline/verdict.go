package main

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	appslisters "k8s.io/client-go/listers/apps/v1"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// judgeCheck finds a check's Deployments, and is as healthy as the worst of them and of their pods.
func (c *controller) judgeCheck(namespace string, check *v1alpha1.Check) (v1alpha1.CheckStatus, error) {
	entry := v1alpha1.CheckStatus{Name: check.Name, Health: v1alpha1.Healthy, Reason: v1alpha1.ReasonReady}
	deployments, err := appslisters.NewDeploymentLister(c.deployments.GetIndexer()).Deployments(namespace).List(selectorOf(check))
	if err != nil {
		return entry, err
	}
	for _, deployment := range deployments {
		problems, err := c.problemsOf(deployment)
		if err != nil {
			return entry, err
		}
		entry.Total++
		if len(problems) == 0 {
			entry.Ready++
		}
		entry.Problems = append(entry.Problems, problems...)
	}
	slices.SortFunc(entry.Problems, func(a, b v1alpha1.Problem) int { return cmp.Compare(a.Object, b.Object) })

	count := fmt.Sprintf("%d/%d Deployments ready", entry.Ready, entry.Total)
	entry.Message = count
	if entry.Total == 0 {
		entry.Health, entry.Reason = v1alpha1.Progressing, v1alpha1.ReasonNotFound
	}
	for _, problem := range entry.Problems {
		if problem.Health.WorseThan(entry.Health) {
			entry.Health, entry.Reason = problem.Health, problem.Reason
			entry.Message = fmt.Sprintf("%s. %s: %s", count, problem.Object, problem.Message)
		}
	}
	return entry, nil
}

func (c *controller) problemsOf(deployment *appsv1.Deployment) ([]v1alpha1.Problem, error) {
	// kstatus has no use for managedFields, which are the dearest part to convert.
	slim := *deployment
	slim.ManagedFields = nil
	problems, err := appendProblem(nil, appsv1.SchemeGroupVersion.WithKind("Deployment"), &slim)
	if err != nil {
		return nil, err
	}
	replicaSets, err := c.replicaSets.GetIndexer().ByIndex(ownerIndex, string(deployment.UID))
	if err != nil {
		return nil, err
	}
	for _, replicaSet := range replicaSets {
		pods, err := c.pods.GetIndexer().ByIndex(ownerIndex, string(replicaSet.(*appsv1.ReplicaSet).UID))
		if err != nil {
			return nil, err
		}
		for _, pod := range pods {
			slim := *pod.(*corev1.Pod)
			slim.ManagedFields = nil
			if problems, err = appendProblem(problems, corev1.SchemeGroupVersion.WithKind("Pod"), &slim); err != nil {
				return nil, err
			}
		}
	}
	return problems, nil
}

func appendProblem(problems []v1alpha1.Problem, kind schema.GroupVersionKind, object metav1.Object) ([]v1alpha1.Problem, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	u := &unstructured.Unstructured{Object: fields}
	u.SetGroupVersionKind(kind)
	result, err := kstatus.Compute(u)
	if err != nil || result.Status == kstatus.CurrentStatus {
		return problems, err
	}
	problem := v1alpha1.Problem{Object: kind.Kind + "/" + object.GetName(), Health: v1alpha1.Progressing, Reason: result.Status.String(), Message: result.Message}
	if result.Status == kstatus.FailedStatus {
		problem.Health = v1alpha1.Unhealthy
	}
	return append(problems, problem), nil
}
