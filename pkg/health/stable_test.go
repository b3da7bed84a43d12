package health_test

import (
	"strings"
	"testing"
	"time"
)

// A message that changes forces a write, so every sight of one cause must read the same.
func TestMessagesStayTheSameWhileTheCauseDoes(t *testing.T) {
	owning := func(ready int, pods ...tree) tree {
		return deployment(`replicas: 2`, counts(2, 2, ready, rolledOut), revision(1, pods...))
	}
	in := func(container string) tree { return owning(1, readyPod, podWith("Running", "False", "5m", container)) }
	refused := func(messages ...string) (sights []tree) {
		for _, message := range messages {
			sights = append(sights, job(``, warning("FailedCreate", message, "1s")))
		}
		return sights
	}
	stuck := func(events ...tree) tree { return owning(0, podWith("Pending", "False", "1m", creating, events...)) }
	balancer := func(message string) tree {
		return kind("v1", "Service")(`spec: {type: LoadBalancer}`, warning("SyncLoadBalancerFailed", message, "1s"))
	}
	noMetric := func(pod string) tree {
		return kind("autoscaling/v2", "HorizontalPodAutoscaler")(conditions(`{type: ScalingActive, status: "False",
			reason: FailedGetResourceMetric, message: missing request for cpu in container app of Pod ` + pod + `}`))
	}
	noSecret := `MountVolume.SetUp failed for volume "tls" : secret "tls" not found`

	for cause, sights := range map[string][]tree{
		"OOMKilled": {
			in(backingOff + oomKilled),
			in(`restartCount: 90, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting pod=web-x7k2p}}, ` + oomKilled),
			in(`restartCount: 5, state: {running: {startedAt: ~1s}}, ` + oomKilled),
			in(`restartCount: 5, state: {terminated: {exitCode: 137, reason: OOMKilled, message: "12:00:01 heap at 63 MiB"}}`),
			owning(2, readyPod, podWith("Running", "True", "1s", `ready: true, restartCount: 5, state: {running: {startedAt: ~2s}}, `+oomKilled)),
			owning(0, oomPod, oomPod),
			owning(0, startingPod, oomPod, evictedPod),
		},
		"ImagePullBackOff": {in(badImage), in(`state: {waiting: {reason: ErrImagePull, message: "rpc error: manifest unknown"}}`)},
		"Unschedulable": {
			owning(1, readyPod, unschedulable("1s")), owning(0, unschedulable("5m"), unschedulable("48h")),
			owning(0, pod(`status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable,
				message: "0/3 nodes are available: 3 Insufficient cpu. no new claims to deallocate, preemption: not eligible"}]}`)),
		},
		"FailedCreate": refused(
			"Error creating: "+overQuota,
			"(combined from similar events): Error creating: "+strings.NewReplacer("x7k2p", "9qzzt", "used: pods=4", "used: pods=5").Replace(overQuota)),
		"FailedMount": {
			stuck(warning("FailedMount", noConfigMap, "1s"), warning("FailedMount", noSecret, "9s")),
			stuck(warning("FailedMount", noConfigMap, "9s"), warning("FailedMount", noSecret, "1s")),
		},
		"FailedCreatePodSandBox": {
			stuck(warning("FailedCreatePodSandBox", `failed to setup network for sandbox "`+strings.Repeat("a1", 32)+`": no IPs`, "1s")),
			stuck(warning("FailedCreatePodSandBox", `failed to setup network for sandbox "`+strings.Repeat("b2", 32)+`": no IPs`, "1s")),
		},
		"SyncLoadBalancerFailed": {
			balancer("read tcp 192.0.2.1:40122->192.0.2.9:443: reset, request id: A1B2"),
			balancer("read tcp 192.0.2.1:51877->192.0.2.9:443: reset, request id: C3D4"),
		},
		"FailedGetResourceMetric": {noMetric("web-x7k2p"), noMetric("web-9qzzt")},
		"Retrying":                {job(jobActive, failedPod(1)), job(jobActive, failedPod(1), failedPod(1), readyPod)},
		"BackoffLimitExceeded": {
			cronJob(``, job(jobFailed+`, metadata: {name: report-100}`, failedPod(1))),
			cronJob(``, job(jobFailed+`, metadata: {name: report-200}`, failedPod(1)), job(jobActive)),
		},
	} {
		t.Run(cause, func(t *testing.T) {
			want := says(judge(t, sights[0], defaults))
			if !strings.HasPrefix(want, cause+": ") {
				t.Fatalf("got %s, want the reason %s", want, cause)
			}
			for i, sight := range sights {
				options := defaults
				options.Now = now.Add(time.Duration(i) * time.Second)
				if got := says(newFamily(typed(t), sight.objects(t, "name"+strings.Repeat("x", i))).verdict(options)); got != want {
					t.Errorf("sight %d:\n got %s\nwant %s", i, got, want)
				}
			}
		})
	}
}
