package health

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kube-vitals/vitals/internal/text"
)

const reasonReadinessLost = "ReadinessLost"

type pod struct {
	phase  corev1.PodPhase
	faults []fault
	// hold is why the pod is not ready; nil if it is, or has succeeded.
	hold *hold
}

// hold is what a pod itself says of why it is not ready.
type hold struct {
	reason, message string
	since           time.Time
	// starting means that nothing is known to be wrong.
	starting bool
	// creating means that the kubelet is setting the pod up, when only Events tell of trouble.
	creating bool
	// running means that its containers have started.
	running bool
}

func readPod(p *corev1.Pod) facts {
	facts := &pod{phase: p.Status.Phase}
	if facts.phase == corev1.PodSucceeded {
		return facts
	}
	facts.faults = readFaults(p)
	if facts.phase == corev1.PodFailed {
		facts.hold = &hold{reason: p.Status.Reason, message: scrub(p.Status.Message)}
	} else if ready := podCondition(p, corev1.PodReady); ready.Status != corev1.ConditionTrue {
		facts.hold = readHold(p, ready)
	}
	return facts
}

func readHold(p *corev1.Pod, ready corev1.PodCondition) *hold {
	since := cmp.Or(ready.LastTransitionTime.Time, p.CreationTimestamp.Time)

	if scheduled := podCondition(p, corev1.PodScheduled); scheduled.Status == corev1.ConditionFalse {
		// The parts on what the scheduler then tried double the length and add nothing.
		message, _, _ := strings.Cut(scheduled.Message, " preemption:")
		message = strings.TrimSuffix(message, " no new claims to deallocate,")
		return &hold{
			reason:  cmp.Or(scheduled.Reason, corev1.PodReasonUnschedulable),
			message: text.Join(": ", "a pod cannot be scheduled", message),
			since:   cmp.Or(scheduled.LastTransitionTime.Time, since),
		}
	}
	if p.Status.Phase != corev1.PodRunning && p.Status.Phase != corev1.PodUnknown {
		for _, c := range p.Status.InitContainerStatuses {
			if c.State.Running != nil && !c.Ready {
				message := fmt.Sprintf("init container %q has not finished", c.Name)
				return &hold{reason: "Initializing", message: message, since: since, starting: true, running: true}
			}
		}
		// Once the volumes and the sandbox are there, Events about them have outlived their cause.
		creating := podCondition(p, corev1.PodReadyToStartContainers).Status != corev1.ConditionTrue
		return &hold{reason: "Starting", message: "a pod has not started yet", since: since, starting: true, creating: creating}
	}

	h := &hold{reason: "NotReady", message: unreadyPart(p), since: since, starting: true, running: true}
	if p.Status.Phase == corev1.PodUnknown || wasReady(p, ready.LastTransitionTime.Time) {
		h.reason, h.starting = reasonReadinessLost, false
	}
	return h
}

// wasReady relies on the Ready condition of a pod that never was ready being no younger than its containers.
func wasReady(p *corev1.Pod, unreadySince time.Time) bool {
	for _, c := range p.Status.ContainerStatuses {
		if last := c.LastTerminationState.Terminated; last != nil && c.RestartCount > 0 {
			if !last.StartedAt.Time.Before(unreadySince) {
				return false
			}
		} else if c.State.Running == nil || c.State.Running.StartedAt.IsZero() || !c.State.Running.StartedAt.Time.Before(unreadySince) {
			return false
		}
	}
	return len(p.Status.ContainerStatuses) > 0
}

func unreadyPart(p *corev1.Pod) string {
	for _, c := range slices.Concat(p.Status.ContainerStatuses, p.Status.InitContainerStatuses) {
		if !c.Ready && c.State.Terminated == nil {
			return fmt.Sprintf("container %q is not passing its probes", c.Name)
		}
	}
	for _, gate := range p.Spec.ReadinessGates {
		if podCondition(p, gate.ConditionType).Status != corev1.ConditionTrue {
			return fmt.Sprintf("the readiness gate %q is not met", gate.ConditionType)
		}
	}
	return "a pod is marked not ready; its node may be unreachable"
}

func podCondition(p *corev1.Pod, conditionType corev1.PodConditionType) corev1.PodCondition {
	for _, c := range p.Status.Conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return corev1.PodCondition{}
}

func (p *pod) ended() bool { return p.phase == corev1.PodSucceeded || p.phase == corev1.PodFailed }

func (p *pod) judge(e *evaluation, o *Object) Verdict {
	if p.phase == corev1.PodSucceeded {
		return healthy("Completed", "")
	}
	v := p.containers(e, o)
	switch {
	case p.phase == corev1.PodFailed:
		// A pod's own reason, such as Evicted, is why its containers were killed.
		if p.hold.reason != "" || v.Health == "" {
			v.Reason, v.Message = cmp.Or(p.hold.reason, "PodFailed"), p.hold.message
		}
		v.Health, v.Final = healthUnhealthy, true
		return v
	case v.Health != "":
		return v
	case p.hold == nil:
		return healthy("Ready", "")
	}

	v = progressing(p.hold.reason, p.hold.message)
	v.starting = p.hold.starting
	if p.hold.creating {
		if w := e.warning(o, time.Time{}, podWarnings); w != nil {
			v = progressing(w.reason, w.message)
			if w.lacksSource() {
				v.Health = healthUnhealthy
			}
		}
	}
	return e.untilTimeout(v, p.hold.since)
}

// containers returns the verdict of the first container at fault, or an empty one.
func (p *pod) containers(e *evaluation, o *Object) Verdict {
	var v Verdict
	for _, f := range p.faults {
		if !f.until.IsZero() && !e.Now.Before(f.until) {
			continue
		}
		if v.Health == "" {
			v.Health, v.Reason, v.Message = healthUnhealthy, f.reason, f.message
		}
		v.changesAt(f.until)
		if e.Explain {
			detailed := unhealthy(text.Reason(f.reason, "Error"), text.Line(text.Join(": ", f.message, f.detail), maxMessage))
			v.Children = append(v.Children, Child{Object: o, Container: f.container, Restarted: f.restarted, Verdict: detailed})
		}
	}
	return v
}
