// Package kinds names the kinds that Vitals treats specially.
package kinds

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// The kinds that code refers to by name.
var (
	Pod            = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
	Event          = schema.GroupVersionKind{Version: "v1", Kind: "Event"}
	Secret         = schema.GroupVersionKind{Version: "v1", Kind: "Secret"}
	Namespace      = schema.GroupVersionKind{Version: "v1", Kind: "Namespace"}
	ServiceAccount = schema.GroupVersionKind{Version: "v1", Kind: "ServiceAccount"}
	Claim          = schema.GroupVersionKind{Version: "v1", Kind: "PersistentVolumeClaim"}
	Deployment     = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Deployment"}
	ReplicaSet     = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "ReplicaSet"}
	StatefulSet    = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "StatefulSet"}
	DaemonSet      = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "DaemonSet"}
	Job            = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"}
	CronJob        = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "CronJob"}
	StorageClass   = schema.GroupVersionKind{Group: "storage.k8s.io", Version: "v1", Kind: "StorageClass"}
	CRD            = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}
	APIService     = schema.GroupVersionKind{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}
	Stack          = v1alpha1.SchemeGroupVersion.WithKind("Stack")
)

// Workloads are the kinds that a selector looks at when it names none.
var Workloads = []schema.GroupVersionKind{Deployment, StatefulSet, DaemonSet, Job}

// Same reports whether a and b are one kind, in any version.
func Same(a, b schema.GroupVersionKind) bool { return a.Kind == b.Kind && a.Group == b.Group }

var data = map[string]sets.Set[string]{
	"":                             sets.New("ConfigMap", "Secret", "ServiceAccount", "Endpoints", "LimitRange", "ResourceQuota", "PodTemplate"),
	"admissionregistration.k8s.io": sets.New("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding", "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"),
	"apps":                         sets.New("ControllerRevision"),
	"coordination.k8s.io":          sets.New("Lease"),
	"discovery.k8s.io":             sets.New("EndpointSlice"),
	"events.k8s.io":                sets.New("Event"),
	"flowcontrol.apiserver.k8s.io": sets.New("FlowSchema", "PriorityLevelConfiguration"),
	"networking.k8s.io":            sets.New("NetworkPolicy", "IngressClass", "IPAddress"),
	"node.k8s.io":                  sets.New("RuntimeClass"),
	"policy":                       sets.New("PodSecurityPolicy"),
	"rbac.authorization.k8s.io":    sets.New("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"),
	"resource.k8s.io":              sets.New("DeviceClass", "ResourceClaimTemplate", "ResourceSlice"),
	"scheduling.k8s.io":            sets.New("PriorityClass"),
	"storage.k8s.io":               sets.New("CSIDriver", "CSINode", "CSIStorageCapacity", "VolumeAttributesClass"),
}

// IsData reports whether existing is all that objects of a kind can do, so that their metadata is enough.
func IsData(kind schema.GroupKind) bool { return data[kind.Group].Has(kind.Kind) }
