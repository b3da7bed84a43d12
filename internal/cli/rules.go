package cli

import (
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kube-vitals/vitals/internal/cli/input"
	"github.com/kube-vitals/vitals/internal/clusterrules"
	"github.com/kube-vitals/vitals/internal/rules"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

// readRules reads --rules. A rule that is not valid is an error, since the user is there to mend it.
func (a *app) readRules(paths []string) ([]*v1alpha1.HealthRule, error) {
	files, err := input.Read(paths, true, a.In)
	if err != nil {
		return nil, fmt.Errorf("--rules: %w", err)
	}
	var found []*v1alpha1.HealthRule
	for _, file := range files {
		for _, object := range file.Objects {
			if object.GroupVersionKind() != clusterrules.Kind {
				return nil, fmt.Errorf("--rules: %s: %s %s is not a %s HealthRule", file.Name, object.GetAPIVersion(), object.GetKind(), v1alpha1.SchemeGroupVersion)
			}
			rule := &v1alpha1.HealthRule{}
			err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, rule, true)
			if err == nil {
				err = rules.Compile(rule).Err()
			}
			if err != nil {
				return nil, fmt.Errorf("--rules: %s: HealthRule %s: %w", file.Name, object.GetName(), err)
			}
			found = append(found, rule)
		}
	}
	if len(paths) > 0 && len(found) == 0 {
		a.warn("--rules holds no HealthRule")
	}
	return found, nil
}
