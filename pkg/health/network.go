package health

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
)

// pendingBalancer is a LoadBalancer Service that has no address yet.
type pendingBalancer struct{}

func readService(s *corev1.Service) facts {
	switch {
	case s.Spec.Type != corev1.ServiceTypeLoadBalancer:
		return exists
	case len(s.Status.LoadBalancer.Ingress) > 0 || len(s.Spec.ExternalIPs) > 0:
		return hasAddress
	}
	return pendingBalancer{}
}

var hasAddress = &fixed{healthy("Ready", "has an address")}

func (pendingBalancer) judge(e *evaluation, o *Object) Verdict {
	if w := e.warning(o, time.Time{}, serviceWarnings); w != nil {
		return unhealthy(w.reason, w.message)
	}
	return progressing("NoAddress", "waiting for a load balancer's address")
}

// pendingIngress is an Ingress that has no address.
type pendingIngress struct{}

func readIngress(i *networkingv1.Ingress) facts {
	if len(i.Status.LoadBalancer.Ingress) > 0 {
		return hasAddress
	}
	return pendingIngress{}
}

// judge ends in Unknown, not Unhealthy: many ingress controllers work without ever publishing an address.
func (pendingIngress) judge(e *evaluation, o *Object) Verdict {
	v := e.untilTimeout(progressing("NoAddress", "waiting for an ingress controller to publish an address"), o.CreationTimestamp.Time)
	if v.Overdue {
		return unknown("NoAddress", "no ingress controller has published an address; if yours never does, use require: Exists or a HealthRule")
	}
	return v
}
