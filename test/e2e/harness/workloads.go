package harness

import (
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/hack/localcluster"
)

// Deployment builds a Deployment. As with the other builders, it and its pods are labelled
// app=name, its container is called name, and the image decides what happens to the pods.
func Deployment(name, image string, replicas int32) *appsv1.Deployment {
	return &appsv1.Deployment{
		TypeMeta:   metav1.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: appLabel(name)},
		Spec: appsv1.DeploymentSpec{
			Replicas: &replicas,
			Selector: &metav1.LabelSelector{MatchLabels: appLabel(name)},
			Template: podTemplate(name, image, corev1.RestartPolicyAlways),
		},
	}
}

// StatefulSet builds a StatefulSet.
func StatefulSet(name, image string, replicas int32) *appsv1.StatefulSet {
	return &appsv1.StatefulSet{
		TypeMeta:   metav1.TypeMeta{APIVersion: "apps/v1", Kind: "StatefulSet"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: appLabel(name)},
		Spec: appsv1.StatefulSetSpec{
			Replicas:    &replicas,
			ServiceName: name,
			Selector:    &metav1.LabelSelector{MatchLabels: appLabel(name)},
			Template:    podTemplate(name, image, corev1.RestartPolicyAlways),
		},
	}
}

// Job builds a Job that runs that many pods at once, and fails with the first that fails.
func Job(name, image string, pods int32) *batchv1.Job {
	return &batchv1.Job{
		TypeMeta:   metav1.TypeMeta{APIVersion: "batch/v1", Kind: "Job"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: appLabel(name)},
		Spec: batchv1.JobSpec{
			Completions:  new(pods),
			Parallelism:  new(pods),
			BackoffLimit: new(int32(0)),
			Template:     podTemplate(name, image, corev1.RestartPolicyNever),
		},
	}
}

func appLabel(name string) map[string]string { return map[string]string{"app": name} }

func podTemplate(name, image string, policy corev1.RestartPolicy) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: appLabel(name)},
		Spec:       corev1.PodSpec{RestartPolicy: policy, Containers: []corev1.Container{{Name: name, Image: image}}},
	}
}

// ApplyObjects is Apply for objects that have their apiVersion and kind set, as the builders' do.
func (e *Env) ApplyObjects(t testing.TB, namespace string, objects ...runtime.Object) {
	t.Helper()
	var manifests []byte
	for _, object := range objects {
		manifest, err := yaml.Marshal(object)
		Must(t, err)
		manifests = fmt.Appendf(manifests, "---\n%s", manifest)
	}
	e.Apply(t, namespace, string(manifests))
}

// WaitPod returns the first pod labelled app=app for which the predicate holds.
func (e *Env) WaitPod(t testing.TB, namespace, app string, predicate func(*corev1.Pod) bool) *corev1.Pod {
	t.Helper()
	var found *corev1.Pod
	Eventually(t, "a pod of "+app+" is as expected", func() error {
		pods, err := e.Kube.CoreV1().Pods(namespace).List(t.Context(), metav1.ListOptions{LabelSelector: "app=" + app})
		if err != nil {
			return err
		}
		statuses := map[string]corev1.PodStatus{}
		for _, pod := range pods.Items {
			if predicate(&pod) {
				found = &pod
				return nil
			}
			statuses[pod.Name] = pod.Status
		}
		return Saw(statuses)
	})
	return found
}

// SetPodStatus takes a pod away from KWOK for good, and edits its status. It can still be deleted.
func (e *Env) SetPodStatus(t testing.TB, namespace, name string, edit func(*corev1.PodStatus)) {
	t.Helper()
	pods := e.Kube.CoreV1().Pods(namespace)
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:"true"}}}`, localcluster.ManualAnnotation)
	Must(t, retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		pod, err := pods.Patch(t.Context(), name, types.MergePatchType, patch, metav1.PatchOptions{})
		if err != nil {
			return err
		}
		edit(&pod.Status)
		_, err = pods.UpdateStatus(t.Context(), pod, metav1.UpdateOptions{})
		return err
	}))
}
