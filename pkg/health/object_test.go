package health_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/pkg/health"
)

func TestASecretKeepsNeitherDataNorAnnotations(t *testing.T) {
	secret := kind("v1", "Secret")(`metadata: {annotations: {vitals.dev/note: hunter2}}, stringData: {password: hunter2}`).objects(t, "db")[0]
	if o := health.SummarizeWhole(kinds.Secret, secret); o.Content() != nil || o.Annotations != nil {
		t.Errorf("kept %v and %v", o.Content(), o.Annotations)
	}
}

func TestMetadataAloneProvesOnlyDataHealthy(t *testing.T) {
	if got := health.Evaluate(health.Summarize(kinds.Secret, &metav1.PartialObjectMetadata{}), nil, defaults); got.Health != healthy {
		t.Errorf("Secret: got %s", summary(got))
	}
	if got := health.Evaluate(health.Summarize(kinds.Namespace, &metav1.PartialObjectMetadata{}), nil, defaults); got.Health != unknown {
		t.Errorf("Namespace: got %s", summary(got))
	}
}

func TestReplacingIgnoresWhatAltersNoVerdict(t *testing.T) {
	summarize := func(tr tree) *health.Object { return health.Summarize(kinds.Pod, tr.objects(t, "web")[0]) }
	before := summarize(readyPod)
	if _, changed := summarize(readyPod.with(`metadata: {resourceVersion: "9", annotations: {seen: now}}`)).Replacing(before); changed {
		t.Error("an annotation counts as a change")
	}
	for _, after := range []tree{lostPod, readyPod.with(`metadata: {labels: {app: other}}`)} {
		if _, changed := summarize(after).Replacing(before); !changed {
			t.Errorf("missed the change to %s", after.fields)
		}
	}
}

func TestRescalingAloneDoesNotLag(t *testing.T) {
	version := func(generation, replicas int, image string) tree {
		return kind("apps/v1", "Deployment")(fmt.Sprintf(`metadata: {generation: %d}, spec: {replicas: %d, template: {spec: {containers: [{image: %s}]}}}, %s`,
			generation, replicas, image, counts(1, 1, 1, rolledOut)), revision(1, readyPod))
	}
	for _, c := range []struct {
		name  string
		edits []tree
		want  string
	}{
		{"scaled", []tree{version(3, 2, "a")}, "Scaling"},
		{"scaled twice", []tree{version(3, 2, "a"), version(4, 3, "a")}, "Scaling"},
		{"a new image too", []tree{version(3, 2, "b")}, "NotObserved"},
		{"a new image, then scaled", []tree{version(3, 1, "b"), version(4, 2, "b")}, "NotObserved"},
		{"scaled, then a new image", []tree{version(3, 2, "a"), version(4, 2, "b")}, "NotObserved"},
	} {
		for _, summarize := range []summarizer{health.Summarize, health.SummarizeWhole} {
			f := newFamily(summarize, version(2, 1, "a").objects(t, "web"))
			for _, edit := range c.edits {
				f.subject, _ = summarize(kinds.Deployment, edit.objects(t, "web")[0]).Replacing(f.subject)
			}
			if got := f.verdict(defaults); got.Reason != c.want {
				t.Errorf("%s: got %s, want %s", c.name, summary(got), c.want)
			}
		}
	}
}

func TestExplainGoesDownToTheContainer(t *testing.T) {
	given := deployment(`replicas: 2`, counts(2, 2, 1, rolledOut), revision(1, oomPod, readyPod))
	var lines []string
	var walk func(v health.Verdict, indent string)
	walk = func(v health.Verdict, indent string) {
		for _, c := range v.Children {
			lines = append(lines, fmt.Sprintf("%s%s/%s %s restarted=%t", indent, c.Object.Name, c.Container, c.Verdict.Reason, c.Restarted))
			walk(c.Verdict, indent+"  ")
		}
	}
	walk(judge(t, given, defaults), "unasked ")
	options := defaults
	options.Explain = true
	walk(judge(t, given, options), "")
	want := []string{"web-0-0/ OOMKilled restarted=false", "  web-0-0/app OOMKilled restarted=true", "web-0-1/ Ready restarted=false"}
	if diff := cmp.Diff(want, lines); diff != "" {
		t.Error(diff)
	}
}

func TestAZeroTimeoutWaitsForEver(t *testing.T) {
	if got := judge(t, unschedulable("48h"), health.Options{Now: now}); got.Health != progressing || !got.ChangesAt.IsZero() {
		t.Errorf("got %+v", got)
	}
}
