package status

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/internal/status/statustest"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
)

func TestEveryStatusIsValidAndSettled(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	checks := func(prefix string) (checks []v1alpha1.Check) {
		for i := range random.IntN(3) {
			checks = append(checks, v1alpha1.Check{Name: fmt.Sprint(prefix, i), Optional: oneIn(4), ConditionType: fmt.Sprint(prefix, i)})
		}
		return checks
	}
	healths := map[v1alpha1.Health]int{}
	for range 100 {
		stack, now := &v1alpha1.Stack{}, epoch
		for step := range 40 {
			now = now.Add(time.Duration(random.IntN(200)) * time.Second)
			results := func(count int) (results []gather.Result) {
				for range count {
					all := []gather.Result{{}, is(healthy, "Ready"), is(healthy, "Completed"), is(v1alpha1.Suspended, "Paused"), rolling(1, random.Int32N(3)),
						is(unknown, "not a reason!"), is(unhealthy, "Broken"), blindSince(int(now.Sub(epoch).Seconds()) - random.IntN(90))}
					results = append(results, all[random.IntN(len(all))])
				}
				return results
			}
			if step == 0 || oneIn(8) {
				stack.Generation++
				stack.Spec = v1alpha1.StackSpec{Components: checks("c"), Prerequisites: checks("p"), Resources: make([]v1alpha1.Manifest, random.IntN(2))}
			}
			if oneIn(3) {
				stack.Status.Install = v1alpha1.InstallStatus{StartedGeneration: stack.Generation, AppliedGeneration: stack.Generation - random.Int64N(2)}
			} else if oneIn(4) {
				reasons := []string{"Forbidden", "Invalid", "Conflict", "ApplyResourcesFailed", "InProgress"}
				stack.Status.Install.Obstacle = &v1alpha1.Obstacle{Generation: stack.Generation, Reason: reasons[random.IntN(len(reasons))], Since: metav1.NewTime(now)}
			}
			if oneIn(60) {
				stack.DeletionTimestamp = &metav1.Time{Time: now}
			}
			seen := &gather.Observations{Components: results(len(stack.Spec.Components)), Prerequisites: results(len(stack.Spec.Prerequisites))}
			if oneIn(12) {
				seen.Refusal = &gather.Refusal{Reason: v1alpha1.ReasonDependencyCycle}
			}

			stack.Status = Compute(stack, seen, now).Status
			healths[stack.Status.Health]++
			if err := statustest.Validate(stack); err != nil {
				t.Fatalf("%v in %+v", err, stack.Status)
			}
			if diff := cmp.Diff(stack.Status, Compute(stack, seen, now).Status); diff != "" {
				t.Fatalf("a second look would write:\n%s", diff)
			}
		}
	}
	if len(healths) != 5 {
		t.Errorf("the run reached only %v", healths)
	}
}

func TestTransientErrorsAreNoFailureForThirtySeconds(t *testing.T) {
	stack := &v1alpha1.Stack{ObjectMeta: metav1.ObjectMeta{Generation: 1}, Spec: v1alpha1.StackSpec{Resources: make([]v1alpha1.Manifest, 1)}}
	obstacle := &v1alpha1.Obstacle{Generation: 1, Reason: v1alpha1.ReasonApplyResourcesFailed, Since: metav1.NewTime(epoch)}
	for _, c := range []struct {
		second  time.Duration
		install v1alpha1.InstallStatus
		want    string
	}{
		{29, v1alpha1.InstallStatus{Obstacle: obstacle}, "Progressing Create Processing 0 false"},
		{30, v1alpha1.InstallStatus{Obstacle: obstacle}, "Unhealthy Create Error 1 true"},
		{31, v1alpha1.InstallStatus{StartedGeneration: 1, AppliedGeneration: 1}, "Healthy Create Succeeded 0 false"},
		{32, v1alpha1.InstallStatus{StartedGeneration: 1, AppliedGeneration: 1, Obstacle: obstacle}, "Unhealthy Reconcile Error 1 true"},
	} {
		stack.Status.Install = c.install
		stack.Status = Compute(stack, &gather.Observations{}, epoch.Add(c.second*time.Second)).Status
		s := &stack.Status
		got := fmt.Sprint(s.Health, " ", s.LastOperation.Type, " ", s.LastOperation.State, " ", len(s.LastErrors), meta.IsStatusConditionFalse(s.Conditions, v1alpha1.ConditionApplyResources))
		if got != c.want {
			t.Errorf("at %d s: %s, want %s", c.second, got, c.want)
		}
	}
}
