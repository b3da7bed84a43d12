package health

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/text"
)

// conditioned reads any version of a kind whose conditions are all that matters.
type conditioned struct {
	metav1.ObjectMeta `json:"metadata"`
	Status            struct {
		ObservedGeneration *int64     `json:"observedGeneration"`
		Conditions         conditions `json:"conditions"`
	} `json:"status"`
}

type conditions []condition

type condition struct {
	Type    string                 `json:"type"`
	Status  metav1.ConditionStatus `json:"status"`
	Reason  string                 `json:"reason"`
	Message string                 `json:"message"`
}

func (cs conditions) find(conditionType string) condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return condition{}
}

func (cs conditions) holds(conditionType string) bool {
	return cs.find(conditionType).Status == metav1.ConditionTrue
}

func readCRD(crd *conditioned) facts {
	cs := crd.Status.Conditions
	if names := cs.find("NamesAccepted"); names.Status == metav1.ConditionFalse {
		return &fixed{unhealthy(names.Reason, names.Message)}
	}
	if c := cs.find("NonStructuralSchema"); c.Status == metav1.ConditionTrue {
		return &fixed{unhealthy(c.Type, c.Message)}
	}
	if cs.holds("Established") && !cs.holds("Terminating") {
		return &fixed{healthy("Established", "")}
	}
	return &fixed{progressing("NotEstablished", "the API server does not serve it yet")}
}

func readAPIService(s *conditioned) facts {
	switch c := s.Status.Conditions.find("Available"); c.Status {
	case metav1.ConditionTrue:
		return &fixed{healthy("Available", "")}
	case metav1.ConditionFalse:
		return &fixed{unhealthy(c.Reason, scrub(c.Message))}
	}
	return &fixed{progressing("Pending", "its availability has not been checked yet")}
}

type namespace struct {
	terminating bool
	// blockers is what keeps it from being deleted.
	blockers string
}

func readNamespace(ns *corev1.Namespace) facts {
	facts := &namespace{terminating: ns.Status.Phase == corev1.NamespaceTerminating}
	for _, c := range ns.Status.Conditions {
		if c.Status == corev1.ConditionTrue {
			facts.blockers = text.Join("; ", c.Message, facts.blockers)
		}
	}
	return facts
}

func (ns *namespace) judge(*evaluation, *Object) Verdict {
	if ns.terminating {
		return progressing("Deleting", text.Join(": ", "being deleted", ns.blockers))
	}
	return healthy("Active", "")
}

func readNode(n *corev1.Node) facts {
	v := progressing("Registering", "its kubelet has not reported yet")
	var pressure *corev1.NodeCondition
	for i, c := range n.Status.Conditions {
		switch c.Type {
		case corev1.NodeReady:
			if c.Status != corev1.ConditionTrue {
				return &fixed{unhealthy(text.Reason(c.Reason, "NotReady"), c.Message)}
			}
			v = healthy("Ready", "")
		case corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure, corev1.NodeNetworkUnavailable:
			if c.Status == corev1.ConditionTrue && pressure == nil {
				pressure = &n.Status.Conditions[i]
			}
		}
	}
	switch {
	case pressure != nil:
		v = unhealthy(string(pressure.Type), pressure.Message)
	case n.Spec.Unschedulable && v.Health == healthHealthy:
		v = suspended("Cordoned", "takes no new pods")
	}
	return &fixed{v}
}
