package health

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kube-vitals/vitals/internal/text"
)

const (
	// recovery is how long a container that kept crashing must stay up.
	recovery = time.Minute
	// secondChance is that time after a single crash at start. It may be a loop's first, or only
	// a dependency that was not up yet, so it ends well within the default grace period.
	secondChance = 10 * time.Second
	// longRun is the run after which the kubelet forgets a container's back-off; so does Vitals.
	longRun = 10 * time.Minute
)

// fault is what is wrong with one container.
type fault struct {
	container       string
	reason, message string
	// detail varies while the cause stays the same, so it is shown on the container alone.
	detail    string
	restarted bool
	// until is when the fault is over if nothing else happens, or zero.
	until time.Time
}

func readFaults(p *corev1.Pod) []fault {
	var faults []fault
	read := func(specs []corev1.Container, statuses []corev1.ContainerStatus, init bool) {
		for i := range statuses {
			c := container{status: &statuses[i], spec: &corev1.Container{}, init: init, policy: p.Spec.RestartPolicy}
			if j := slices.IndexFunc(specs, func(s corev1.Container) bool { return s.Name == c.status.Name }); j >= 0 {
				c.spec = &specs[j]
			}
			if c.spec.RestartPolicy != nil {
				c.policy = corev1.RestartPolicy(*c.spec.RestartPolicy)
			}
			if c.sidecar() && workEnded(p) {
				continue // The kubelet has killed it, which is not why the pod ended.
			}
			if f := c.fault(); f != nil {
				f.container, f.detail = c.status.Name, text.Line(f.detail, maxMessage)
				faults = append(faults, *f)
			}
		}
	}
	read(p.Spec.InitContainers, p.Status.InitContainerStatuses, true)
	read(p.Spec.Containers, p.Status.ContainerStatuses, false)
	return faults
}

// workEnded reports whether a pod's main containers will not run again.
func workEnded(p *corev1.Pod) bool {
	unfinished := func(c corev1.ContainerStatus) bool { return c.State.Terminated == nil }
	runsOnce := p.Spec.RestartPolicy == corev1.RestartPolicyNever || p.Spec.RestartPolicy == corev1.RestartPolicyOnFailure
	return p.Status.Phase == corev1.PodFailed ||
		runsOnce && len(p.Status.ContainerStatuses) > 0 && !slices.ContainsFunc(p.Status.ContainerStatuses, unfinished)
}

type container struct {
	spec   *corev1.Container
	status *corev1.ContainerStatus
	init   bool
	policy corev1.RestartPolicy
}

func (c container) String() string {
	if c.init {
		return fmt.Sprintf("init container %q", c.status.Name)
	}
	return fmt.Sprintf("container %q", c.status.Name)
}

func (c container) sidecar() bool {
	return c.init && c.spec.RestartPolicy != nil && c.policy == corev1.RestartPolicyAlways
}

// fault gives every state of a crash loop (waiting, running, terminated) the same reason and message.
func (c container) fault() *fault {
	state, last := c.status.State, c.status.LastTerminationState.Terminated
	crashedLately := last != nil && c.isCrash(last) &&
		(last.StartedAt.Unix() <= 0 || last.FinishedAt.Sub(last.StartedAt.Time) < longRun)

	switch {
	case state.Terminated != nil:
		if c.isCrash(state.Terminated) {
			return c.crash(state.Terminated, false)
		}
	case state.Waiting != nil && !slices.Contains([]string{"", "ContainerCreating", "PodInitializing"}, state.Waiting.Reason):
		return c.waiting(state.Waiting, last)
	case crashedLately && state.Running == nil:
		return c.crash(last, true)
	case crashedLately && c.probation(last) > 0:
		f := c.crash(last, true)
		f.until = state.Running.StartedAt.Add(c.probation(last))
		return f
	}
	return nil
}

// probation is how long a restarted container must stay up.
func (c container) probation(last *corev1.ContainerStateTerminated) time.Duration {
	timed, ran := last.StartedAt.Unix() > 0, last.FinishedAt.Sub(last.StartedAt.Time)
	looping, atStart := c.status.RestartCount > 1, timed && ran < recovery
	switch {
	case looping && !c.status.Ready && timed:
		// One that a probe keeps killing before it gets ready is up for over a minute each time.
		return max(recovery, 2*ran)
	case looping || !c.status.Ready || atStart && last.Reason == "OOMKilled":
		return recovery
	case atStart:
		return secondChance
	}
	return 0
}

// isCrash holds for a clean exit too, where the container is meant to run for ever.
func (c container) isCrash(t *corev1.ContainerStateTerminated) bool {
	return t.ExitCode != 0 || c.sidecar() || !c.init && (c.policy == corev1.RestartPolicyAlways || c.policy == "")
}

func (c container) waiting(w *corev1.ContainerStateWaiting, last *corev1.ContainerStateTerminated) *fault {
	switch w.Reason {
	case "ErrImagePull", "ImagePullBackOff", "RegistryUnavailable":
		// The kubelet alternates between these, with different messages.
		image := c.spec.Image
		if image == "" {
			image = c.status.Image
		}
		return &fault{reason: "ImagePullBackOff", message: fmt.Sprintf("%s cannot pull the image %q", c, image), detail: w.Message}
	case "CrashLoopBackOff", "RunContainerError", "PostStartHookError":
		if last != nil {
			return c.crash(last, true)
		}
		if w.Reason == "CrashLoopBackOff" {
			return &fault{reason: w.Reason, message: fmt.Sprintf("%s keeps crashing", c), restarted: true}
		}
	}
	return &fault{reason: w.Reason, message: text.Join(": ", fmt.Sprintf("%s cannot start", c), scrub(w.Message))}
}

func (c container) crash(t *corev1.ContainerStateTerminated, restarted bool) *fault {
	f := &fault{reason: "CrashLoopBackOff", restarted: restarted, detail: t.Message}
	if c.policy == corev1.RestartPolicyNever {
		f.reason = "ContainerFailed"
	}
	switch t.Reason {
	case "OOMKilled":
		f.reason, f.message = t.Reason, fmt.Sprintf("%s ran out of memory", c)
		if limit := c.spec.Resources.Limits.Memory(); !limit.IsZero() {
			f.message += fmt.Sprintf(" (limit %s)", limit)
		}
	case "StartError", "ContainerCannotRun":
		f.message, f.detail = text.Join(": ", fmt.Sprintf("%s cannot start", c), scrub(t.Message)), ""
	default:
		f.message = fmt.Sprintf("%s exited with code %d", c, t.ExitCode)
	}
	return f
}
