package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

//go:embed pod.yaml
var podTemplate []byte

const replicas = 2

var (
	byHelm              = metav1.CreateOptions{FieldManager: "helm"}
	byControllerManager = metav1.CreateOptions{FieldManager: "kube-controller-manager"}
	controllerStatus    = metav1.UpdateOptions{FieldManager: "kube-controller-manager"}
	kubeletStatus       = metav1.UpdateOptions{FieldManager: "kubelet"}
)

// original is application 0, made through the API so that its defaults and managedFields are real.
// The load is copies of it.
type original struct {
	// Records are by resource, as etcd has them.
	Records map[string][]record
	UIDs    []string
}

func createOriginal(ctx context.Context, c clients, store etcd) (original, error) {
	o := original{Records: map[string][]record{}}
	var template corev1.PodTemplateSpec
	if err := yaml.UnmarshalStrict(podTemplate, &template); err != nil {
		return o, err
	}
	if err := createNamespace(ctx, c, namespaceName(0)); err != nil {
		return o, err
	}
	deployment, err := createDeployment(ctx, c, template)
	if err != nil {
		return o, err
	}
	replicaSet, err := createReplicaSet(ctx, c, deployment)
	if err != nil {
		return o, err
	}
	stack, err := c.vitals.VitalsV1alpha1().Stacks(deployment.Namespace).Create(ctx, &v1alpha1.Stack{
		ObjectMeta: metav1.ObjectMeta{Name: deployment.Name},
		Spec: v1alpha1.StackSpec{Components: []v1alpha1.Check{
			{Name: "service", Selector: &v1alpha1.LabelSelector{MatchLabels: deployment.Spec.Selector.MatchLabels}},
		}},
	}, byHelm)
	if err != nil {
		return o, err
	}
	o.UIDs = []string{string(deployment.UID), string(replicaSet.UID), string(stack.UID)}

	var encoded []byte
	for range replicas {
		pod, err := createPod(ctx, c, replicaSet)
		if err != nil {
			return o, err
		}
		o.UIDs = append(o.UIDs, string(pod.UID))
		if encoded, err = json.Marshal(pod); err != nil {
			return o, err
		}
	}
	log.Printf("A pod is %d bytes of JSON", len(encoded))

	for _, r := range []resource{deployments, replicaSets, pods, stacks} {
		if o.Records[r.name], err = store.list(ctx, r.prefix, false); err != nil {
			return o, err
		}
		if len(o.Records[r.name]) == 0 {
			return o, fmt.Errorf("etcd has nothing under %s", r.prefix)
		}
	}
	return o, nil
}

func createDeployment(ctx context.Context, c clients, template corev1.PodTemplateSpec) (*appsv1.Deployment, error) {
	client := c.kube.AppsV1().Deployments(namespaceName(0))
	d, err := client.Create(ctx, &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Name: appName(0), Labels: template.Labels, Annotations: map[string]string{"deployment.kubernetes.io/revision": "1"}},
		Spec: appsv1.DeploymentSpec{
			Replicas: ptr.To[int32](replicas),
			Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app.kubernetes.io/name": appName(0)}},
			Template: template,
		},
	}, byHelm)
	if err != nil {
		return nil, err
	}
	now := metav1.Now()
	d.Status = appsv1.DeploymentStatus{
		ObservedGeneration: d.Generation, Replicas: replicas, UpdatedReplicas: replicas, ReadyReplicas: replicas, AvailableReplicas: replicas,
		Conditions: []appsv1.DeploymentCondition{{
			Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue, LastUpdateTime: now, LastTransitionTime: now,
			Reason: "MinimumReplicasAvailable", Message: "Deployment has minimum availability.",
		}, {
			Type: appsv1.DeploymentProgressing, Status: corev1.ConditionTrue, LastUpdateTime: now, LastTransitionTime: now,
			Reason: "NewReplicaSetAvailable", Message: fmt.Sprintf("ReplicaSet %q has successfully progressed.", d.Name+"-"+templateHash(0)),
		}},
	}
	return client.UpdateStatus(ctx, d, controllerStatus)
}

func createReplicaSet(ctx context.Context, c clients, d *appsv1.Deployment) (*appsv1.ReplicaSet, error) {
	hash := labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: templateHash(0)}
	template := *d.Spec.Template.DeepCopy()
	template.Labels = labels.Merge(template.Labels, hash)
	client := c.kube.AppsV1().ReplicaSets(d.Namespace)
	rs, err := client.Create(ctx, &appsv1.ReplicaSet{
		ObjectMeta: metav1.ObjectMeta{
			Name: d.Name + "-" + templateHash(0), Labels: template.Labels,
			Annotations:     labels.Merge(d.Annotations, labels.Set{"deployment.kubernetes.io/desired-replicas": "2", "deployment.kubernetes.io/max-replicas": "3"}),
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(d, appsv1.SchemeGroupVersion.WithKind("Deployment"))},
		},
		Spec: appsv1.ReplicaSetSpec{
			Replicas: d.Spec.Replicas, Template: template,
			Selector: &metav1.LabelSelector{MatchLabels: labels.Merge(d.Spec.Selector.MatchLabels, hash)},
		},
	}, byControllerManager)
	if err != nil {
		return nil, err
	}
	rs.Status = appsv1.ReplicaSetStatus{
		ObservedGeneration: rs.Generation, Replicas: replicas, FullyLabeledReplicas: replicas, ReadyReplicas: replicas, AvailableReplicas: replicas,
	}
	return client.UpdateStatus(ctx, rs, controllerStatus)
}

func createPod(ctx context.Context, c clients, rs *appsv1.ReplicaSet) (*corev1.Pod, error) {
	template := rs.Spec.Template.DeepCopy()
	template.GenerateName, template.Spec.NodeName = rs.Name+"-", nodeName(0)
	template.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(rs, appsv1.SchemeGroupVersion.WithKind("ReplicaSet"))}
	client := c.kube.CoreV1().Pods(rs.Namespace)
	pod, err := client.Create(ctx, &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}, byControllerManager)
	if err != nil {
		return nil, err
	}
	setRunning(pod, time.Now())
	return client.UpdateStatus(ctx, pod, kubeletStatus)
}
