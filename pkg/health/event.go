package health

import (
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kube-vitals/vitals/internal/kinds"
	"github.com/kube-vitals/vitals/internal/text"
)

// The Warning Events that hold a cause found nowhere else, the most telling first.
var (
	podWarnings     = []string{"FailedAttachVolume", "FailedMount", "FailedMapVolume", "FailedCreatePodSandBox"}
	refusalWarnings = []string{"FailedCreate"}
	claimWarnings   = []string{"ProvisioningFailed", "VolumeMismatch", "FailedBinding"}
	serviceWarnings = []string{"SyncLoadBalancerFailed", "AllocationFailed"}
	usefulWarnings  = slices.Concat(podWarnings, refusalWarnings, claimWarnings, serviceWarnings)
)

type event struct {
	subject         []metav1.OwnerReference
	reason, message string
	last            time.Time
}

func readEvent(e *corev1.Event) facts {
	about := e.InvolvedObject
	facts := &event{subject: []metav1.OwnerReference{{APIVersion: about.APIVersion, Kind: about.Kind, Name: about.Name, UID: about.UID}}}
	if e.Type != corev1.EventTypeWarning || !slices.Contains(usefulWarnings, e.Reason) {
		return facts
	}
	facts.reason, facts.message = e.Reason, scrub(e.Message)
	facts.last = latest(e.CreationTimestamp.Time, e.EventTime.Time)
	if !e.LastTimestamp.IsZero() {
		facts.last = e.LastTimestamp.Time
	}
	if e.Series != nil {
		facts.last = latest(facts.last, e.Series.LastObservedTime.Time)
	}
	return facts
}

func (*event) judge(*evaluation, *Object) Verdict { return exists.verdict }

var missingSource = regexp.MustCompile(`(configmap|secret) "[^"]+" not found|references non-existent`)

// lacksSource reports a volume whose ConfigMap, Secret or key is missing, which no retry mends.
// The kubelet says so in words only.
func (w *event) lacksSource() bool {
	return w.reason == "FailedMount" && missingSource.MatchString(w.message)
}

// warning returns the most telling Event about o that was last seen no earlier than the given time.
func (e *evaluation) warning(o *Object, notBefore time.Time, reasons []string) *event {
	var best *event
	for _, candidate := range e.relatives.Owned(o, kinds.Event) {
		w, ok := candidate.facts.(*event)
		if ok && slices.Contains(reasons, w.reason) && !w.last.Before(notBefore) && (best == nil || w.moreTelling(best, reasons)) {
			best = w
		}
	}
	return best
}

func (w *event) moreTelling(other *event, reasons []string) bool {
	switch {
	case w.lacksSource() != other.lacksSource():
		return w.lacksSource()
	case w.reason != other.reason:
		return slices.Index(reasons, w.reason) < slices.Index(reasons, other.reason)
	case w.reason != "FailedMount" && !w.last.Equal(other.last):
		// Several volumes fail in turn, so among mounts the latest would keep changing.
		return w.last.After(other.last)
	}
	return w.message < other.message
}

// noise is what differs between two reports of one cause.
var noise = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`^\(combined from similar events\): `), ""},
	{regexp.MustCompile(`^(Error creating: |[Cc]reate Pod \S+ in StatefulSet \S+ failed error: )`), ""},
	{regexp.MustCompile(`\b[Pp]ods? "[^"]+" is (forbidden|invalid)`), "a pod is $1"},
	{regexp.MustCompile(`, used: .*, limited:`), ", limited:"},
	{regexp.MustCompile(` (of|for) [Pp]od \S+| in pod \S+_\S+\(\S+\)`), ""},
	{regexp.MustCompile(`(tcp|udp) \S+:\d+->`), "$1 "},
	{regexp.MustCompile(`,? ?\b(?i:request ?id): [\w-]+`), ""},
	{regexp.MustCompile(`kube-api-access-[a-z0-9]{5}`), "kube-api-access"},
	{regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{64}`), "*"},
}

func scrub(message string) string {
	if message == "" {
		return ""
	}
	message = text.Line(message, 4*maxMessage)
	for _, n := range noise {
		message = n.pattern.ReplaceAllString(message, n.with)
	}
	return text.Line(strings.TrimSpace(message), maxMessage)
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
