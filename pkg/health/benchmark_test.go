package health_test

import (
	"testing"

	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/kube-vitals/vitals/pkg/health"
)

// Each side starts from what its cache holds. Vitals also judges three pods, which kstatus never sees.
func BenchmarkDeployment(b *testing.B) {
	objects := deployment(`replicas: 3, progressDeadlineSeconds: 600, template: {spec: {containers: [{name: app, image: "shop:2"}]}}`,
		counts(3, 3, 3, `conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]`),
		revision(1, readyPod, readyPod, readyPod)).objects(b, "web")

	b.Run("vitals", func(b *testing.B) {
		f := newFamily(health.Summarize, objects)
		b.ReportAllocs()
		for b.Loop() {
			if got := f.verdict(defaults); got.Health != healthy {
				b.Fatal(summary(got))
			}
		}
	})
	b.Run("kstatus", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if got, err := kstatus.Compute(objects[0]); err != nil || got.Status != kstatus.CurrentStatus {
				b.Fatal(got, err)
			}
		}
	})
}
