package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// StackStatus is the answer, and what the controller must remember to give it again.
type StackStatus struct {
	// The generation that this status describes; -1 until the controller has answered.
	// +optional
	// +kubebuilder:default=-1
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// The spec's revision that this status describes.
	// +optional
	ObservedRevision string `json:"observedRevision,omitempty"`

	// The worst of the required checks and of the operation. From best to worst:
	// Healthy, Suspended, Progressing, Unknown, Unhealthy.
	// +optional
	Health Health `json:"health,omitempty"`

	// Healthy components out of all, such as "2/3".
	// +optional
	Ready string `json:"ready,omitempty"`

	// The root cause, while health is not Healthy.
	// +optional
	Cause *Cause `json:"cause,omitempty"`

	// Ready is True exactly when health is Healthy, and otherwise names the cause.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// The result of each component, in the spec's order, then that of the resources.
	// +optional
	// +listType=atomic
	Components []CheckStatus `json:"components,omitempty"`

	// The result of each prerequisite, in the spec's order.
	// +optional
	// +listType=atomic
	Prerequisites []CheckStatus `json:"prerequisites,omitempty"`

	// What the controller did last, or is doing.
	// +optional
	LastOperation *LastOperation `json:"lastOperation,omitempty"`

	// Why the last operation did not succeed.
	// +optional
	// +listType=atomic
	LastErrors []LastError `json:"lastErrors,omitempty"`

	// The objects that the Stack has applied, each recorded before it is created.
	// +optional
	// +listType=atomic
	Inventory []InventoryEntry `json:"inventory,omitempty"`

	// How far installing has come.
	// +optional
	Install InstallStatus `json:"install,omitzero"`
}

// Cause is the worst thing that holds a Stack back.
type Cause struct {
	// The object at fault, as in a problem, if there is one.
	// +optional
	Object string `json:"object,omitempty"`
	// The cause in one CamelCase word, such as OOMKilled.
	Reason string `json:"reason"`
	// The cause in a sentence.
	// +optional
	Message string `json:"message,omitempty"`
}

// CheckStatus is the result of one check.
type CheckStatus struct {
	// The check's name.
	Name string `json:"name"`
	// The health of the worst object, after the grace period and the timeout.
	Health Health `json:"health"`
	// How many objects meet the check.
	Ready int32 `json:"ready"`
	// How many objects the check found.
	Total int32 `json:"total"`
	// The cause in one CamelCase word, such as OOMKilled.
	// +optional
	Reason string `json:"reason,omitempty"`
	// The count and the cause.
	// +optional
	Message string `json:"message,omitempty"`
	// Up to five objects that fall short, worst first.
	// +optional
	// +listType=atomic
	Problems []Problem `json:"problems,omitempty"`
	// What the controller remembers of the check across restarts.
	// +optional
	Memory CheckMemory `json:"memory,omitzero"`
}

// Problem is one object that falls short.
type Problem struct {
	// The object, as Kind/name, or Kind/namespace/name in another namespace.
	Object string `json:"object"`
	// The object's own health, before any grace period.
	Health Health `json:"health"`
	// The cause in one CamelCase word.
	// +optional
	Reason string `json:"reason,omitempty"`
	// The cause in a sentence.
	// +optional
	Message string `json:"message,omitempty"`
}

// CheckMemory holds a check's clocks, and what it has seen.
type CheckMemory struct {
	// A hash of what the check looks at and of the revision. When it changes, the rest is forgotten.
	// +optional
	Target string `json:"target,omitempty"`
	// Whether the check has ever found an object.
	// +optional
	Seen bool `json:"seen,omitempty"`
	// Whether it last found nothing but completed Jobs.
	// +optional
	Completed bool `json:"completed,omitempty"`
	// Whether its workloads are ready, if it has had any.
	// +optional
	ReplicasReady *bool `json:"replicasReady,omitempty"`
	// When the grace period began.
	// +optional
	FailingSince *metav1.MicroTime `json:"failingSince,omitempty"`
	// When the check last advanced; the timeout counts from here.
	// +optional
	WaitingSince *metav1.MicroTime `json:"waitingSince,omitempty"`
	// A hash of the generations of the objects that are waited for.
	// +optional
	Generations string `json:"generations,omitempty"`
	// The most ready replicas seen while waiting.
	// +optional
	PeakReady int32 `json:"peakReady,omitempty"`
	// The most updated replicas seen while waiting.
	// +optional
	PeakUpdated int32 `json:"peakUpdated,omitempty"`
}

// LastOperation is what the controller did last, or is doing.
type LastOperation struct {
	// Create until an operation has succeeded, then Reconcile; or Delete.
	Type OperationType `json:"type"`
	// Processing, Succeeded, Error (retried with backoff) or Failed (needs a new spec).
	State OperationState `json:"state"`
	// What is going on.
	// +optional
	Description string `json:"description,omitempty"`
	// When the type, state or description last changed.
	// +optional
	LastUpdateTime metav1.Time `json:"lastUpdateTime,omitzero"`
}

// OperationType is the type of a LastOperation.
// +kubebuilder:validation:Enum=Create;Reconcile;Delete
type OperationType string

// The operation types.
const (
	OperationCreate    OperationType = "Create"
	OperationReconcile OperationType = "Reconcile"
	OperationDelete    OperationType = "Delete"
)

// OperationState is the state of a LastOperation.
// +kubebuilder:validation:Enum=Processing;Succeeded;Error;Failed
type OperationState string

// The operation states.
const (
	OperationProcessing OperationState = "Processing"
	OperationSucceeded  OperationState = "Succeeded"
	OperationError      OperationState = "Error"
	OperationFailed     OperationState = "Failed"
)

// LastError is one reason why an operation did not succeed.
type LastError struct {
	// The cause in one CamelCase word.
	Reason string `json:"reason"`
	// The cause in a sentence.
	Description string `json:"description"`
}

// InstallStatus says how far installing has come.
type InstallStatus struct {
	// The last generation that passed its prerequisites and its dry run.
	// +optional
	StartedGeneration int64 `json:"startedGeneration,omitempty"`
	// The last generation that was applied and pruned in full.
	// +optional
	AppliedGeneration int64 `json:"appliedGeneration,omitempty"`
	// What stopped the last attempt to apply or delete.
	// +optional
	Obstacle *Obstacle `json:"obstacle,omitempty"`
}

// Obstacle is what stopped an attempt to apply or delete.
type Obstacle struct {
	// The generation that was attempted.
	Generation int64 `json:"generation"`
	// Forbidden, Invalid, Conflict, ApplyResourcesFailed, or InProgress for a mere wait.
	Reason string `json:"reason"`
	// The resource concerned and the cause.
	Message string `json:"message"`
	// When attempts began to stop for this reason.
	Since metav1.Time `json:"since"`
}

// InventoryEntry is one applied object. Its identity is the group, kind, namespace and name.
type InventoryEntry struct {
	// The group and version that it was last applied with.
	APIVersion string `json:"apiVersion"`
	// Its kind.
	Kind string `json:"kind"`
	// Its namespace, if it has one.
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// Its name.
	Name string `json:"name"`
	// Its UID, once it is known to exist.
	// +optional
	UID types.UID `json:"uid,omitempty"`
	// Its generation after the apply. Anything older is not believed.
	// +optional
	Generation int64 `json:"generation,omitempty"`
	// The same for a kind that has a status but no generation, such as a Service.
	// +optional
	ResourceVersion string `json:"resourceVersion,omitempty"`
	// For a Job, a hash of its manifest.
	// +optional
	Manifest string `json:"manifest,omitempty"`
	// For a Job that was seen to finish, how.
	// +optional
	Outcome *JobOutcome `json:"outcome,omitempty"`
}

// JobOutcome is how a Job finished.
type JobOutcome struct {
	// Healthy or Unhealthy.
	Health Health `json:"health"`
	// The cause in one CamelCase word.
	// +optional
	Reason string `json:"reason,omitempty"`
	// The cause in a sentence.
	// +optional
	Message string `json:"message,omitempty"`
}
