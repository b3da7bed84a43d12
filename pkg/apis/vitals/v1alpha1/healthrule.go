package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// HealthRule teaches Vitals what a kind's status means. It goes before
// built-in knowledge and inference.
//
// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=vitals
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Group",type=string,JSONPath=`.spec.group`
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.kind`
// +kubebuilder:printcolumn:name="Valid",type=string,JSONPath=`.status.conditions[?(@.type=="Valid")].status`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Valid")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type HealthRule struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// The kinds that the rule judges, and how.
	Spec HealthRuleSpec `json:"spec"`

	// Whether the rule is valid.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status HealthRuleStatus `json:"status,omitzero"`
}

// HealthRuleList is a list of HealthRules.
//
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:object:root=true
type HealthRuleList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []HealthRule `json:"items"`
}

// HealthRuleSpec names the kinds that a rule judges, and how.
//
// +kubebuilder:validation:XValidation:rule="!((!has(self.group) || self.group.size() == 0) ? self.kind in ['Pod', 'Event', 'Secret'] : (self.group == 'apps' && self.kind == 'ReplicaSet') || (self.group == 'events.k8s.io' && self.kind == 'Event'))",message="a rule cannot target Pods, ReplicaSets, Events or Secrets"
type HealthRuleSpec struct {
	// An API group, such as example.com, or "*.example.com" for the groups below one.
	// Empty for the core group.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^((\*\.)?[a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$`
	Group string `json:"group"`

	// A kind, or "*". The most specific rule goes first, then by name.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^(\*|[A-Za-z][-A-Za-z0-9]*)$`
	Kind string `json:"kind"`

	// The first case that matches wins. With no match, the next rule or source answers.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=64
	Cases []RuleCase `json:"cases"`
}

// RuleCase is a verdict, and when it applies.
//
// +kubebuilder:validation:XValidation:rule="!(has(self.message) && has(self.messageExpression))",message="set at most one of message and messageExpression"
type RuleCase struct {
	// A CEL expression over `object`. A missing field means that it does not match.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	When string `json:"when"`

	// The verdict: Healthy, Suspended, Progressing, Unknown or Unhealthy.
	Health Health `json:"health"`

	// The cause in one CamelCase word. By default, the health.
	// +optional
	// +kubebuilder:validation:MaxLength=128
	// +kubebuilder:validation:Pattern=`^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$`
	Reason string `json:"reason,omitempty"`

	// A fixed message.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Message string `json:"message,omitempty"`

	// A CEL expression over `object` that gives the message.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	MessageExpression string `json:"messageExpression,omitempty"`
}

// HealthRuleStatus says whether a rule is valid.
type HealthRuleStatus struct {
	// The generation that this status describes; -1 until the controller has answered.
	// +optional
	// +kubebuilder:default=-1
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Valid is False, with the position of the fault, when the rule does not compile.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}
