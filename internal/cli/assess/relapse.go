package assess

import (
	"time"

	"github.com/kube-vitals/vitals/internal/gather"
	"github.com/kube-vitals/vitals/pkg/apis/vitals/v1alpha1"
	"github.com/kube-vitals/vitals/pkg/health"
)

// stayUp is how long what crashed during a wait must be well before it passes.
const stayUp = 10 * time.Second

// spec is one generation of one object. A new generation is a repair, and starts with a clean record.
type spec struct {
	kind, namespace, name string
	generation            int64
}

// crash is the last sight of a crashing container.
type crash struct {
	at              time.Time
	reason, message string
}

// awaitRelapses keeps a wait from passing between a crash loop's first crash and its
// second. A container that has restarted just once is Healthy, but a wait's end is final.
func (f *Follower) awaitRelapses(now time.Time, found *gather.Result) {
	for i := range found.Members {
		o, v := found.Members[i].Object, &found.Members[i].Verdict
		if o == nil || o.Finished() {
			continue
		}
		key := spec{o.Kind, o.Namespace, o.Name, o.Generation}
		switch last, crashed := f.crashes[key]; {
		case v.Health == v1alpha1.Unhealthy && (v.Reason == "CrashLoopBackOff" || v.Reason == "OOMKilled"):
			f.crashes[key] = crash{now, v.Reason, v.Message}
		case v.Health == v1alpha1.Healthy && crashed && now.Sub(last.at) < stayUp:
			*v = health.Verdict{
				Health: v1alpha1.Progressing, Reason: "Restarted", Replicas: v.Replicas,
				Message: "waiting to see that it stays up, after " + last.reason + ": " + last.message,
			}
		}
	}
}
