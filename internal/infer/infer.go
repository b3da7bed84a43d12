// Package infer reads the status of a kind that it has never seen.
package infer

import (
	"strconv"

	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// Finding is what an object's own fields say about its health.
type Finding struct {
	Health          v1alpha1.Health
	Reason, Message string
	// Final marks a failure that cannot heal, such as a failed backup.
	Final bool
}

// Lagging reports whether status.observedGeneration is behind the spec.
func Lagging(object map[string]any) (Finding, bool) {
	status, _ := object["status"].(map[string]any)
	metadata, _ := object["metadata"].(map[string]any)
	observed, ok := number(status["observedGeneration"])
	generation, known := number(metadata["generation"])
	if !ok || !known || observed >= generation {
		return Finding{}, false
	}
	return Finding{Health: v1alpha1.Progressing, Reason: "GenerationNotObserved", Message: "its controller has not yet seen the latest spec"}, true
}

// HasStatus reports whether object has a status that is not empty.
func HasStatus(object map[string]any) bool {
	status, _ := object["status"].(map[string]any)
	return len(status) > 0
}

// Infer judges object by conventions. It returns false if it recognises none.
func Infer(object map[string]any) (Finding, bool) {
	status, _ := object["status"].(map[string]any)
	conditions, _ := status["conditions"].([]any)
	for _, item := range conditions {
		if c, _ := item.(map[string]any); c["type"] == "Ready" && c["status"] == "True" {
			return Finding{Health: v1alpha1.Healthy, Reason: "Ready", Message: "condition Ready is True"}, true
		}
	}
	return Finding{}, false
}

func number(value any) (int64, bool) {
	switch value := value.(type) {
	case int64:
		return value, true
	case float64:
		return int64(value), true
	case string:
		n, err := strconv.ParseInt(value, 10, 64)
		return n, err == nil
	}
	return 0, false
}
