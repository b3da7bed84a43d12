package health_test

import (
	"fmt"
	"testing"
	"time"
)

const (
	rolledOut    = `conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}]`
	rollingOut   = `conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated}]`
	pastDeadline = `conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]`
	overQuota    = `pods "web-x7k2p" is forbidden: exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4`
	quotaCause   = "FailedCreate: a pod is forbidden: exceeded quota: team, requested: pods=1, limited: pods=4"
)

// counts is the status of a workload whose controller has seen its spec.
func counts(current, updated, ready int, more string) string {
	return fmt.Sprintf(`status: {observedGeneration: 2, replicas: %d, updatedReplicas: %d, readyReplicas: %d, availableReplicas: %[3]d, %s}`, current, updated, ready, more)
}

func workload(name string) func(spec, status string, owned ...tree) tree {
	return func(spec, status string, owned ...tree) tree {
		return kind("apps/v1", name)(`metadata: {generation: 2}, spec: {`+spec+`}, `+status, owned...)
	}
}

var deployment, statefulSet, daemonSet = workload("Deployment"), workload("StatefulSet"), workload("DaemonSet")

func revision(n int, pods ...tree) tree {
	return kind("apps/v1", "ReplicaSet")(fmt.Sprintf(`metadata: {annotations: {deployment.kubernetes.io/revision: "%d"}}, spec: {replicas: %d}`, n, len(pods)), pods...)
}

func TestDeployment(t *testing.T) {
	const two, wait = `replicas: 2`, 9 * time.Minute
	leaving := readyPod.with(`metadata: {deletionTimestamp: ~1h}`)
	check(t, []row{
		{name: "ready", given: deployment(two, counts(2, 2, 2, rolledOut), revision(1, readyPod, readyPod, evictedPod)), want: healthy, says: "Ready: 2/2"},
		{name: "scaled to zero", given: deployment(`replicas: 0`, counts(0, 0, 0, rolledOut)), want: healthy, says: "ScaledToZero"},
		{name: "a manifest", given: kind("apps/v1", "Deployment")(`spec: {replicas: 0}`), want: progressing, says: "NotObserved"},
		{name: "lagging", given: deployment(two, `status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}`), want: progressing, says: "NotObserved"},
		{name: "paused", given: deployment(two+`, paused: true`, counts(2, 0, 2, ``)), want: suspended, says: "Paused"},
		{name: "paused and crashing", given: deployment(`paused: true`, counts(1, 1, 0, ``), revision(1, oomPod)), want: unhealthy, says: "OOMKilled"},
		{name: "rolling out", given: deployment(two, counts(3, 1, 2, rollingOut), revision(1, readyPod, readyPod), revision(2, startingPod)),
			want: progressing, says: "RollingOut: 1/2 replicas updated", changesIn: wait},
		{name: "an old replica remains", given: deployment(two, counts(3, 2, 3, rollingOut)), want: progressing, says: "RollingOut: old replicas"},
		{name: "a bad new image", given: deployment(two, counts(3, 1, 2, rollingOut), revision(1, readyPod, readyPod), revision(2, badImagePod)), want: unhealthy, says: "ImagePullBackOff"},
		{name: "a repair is not failed by what it replaces", given: deployment(``, counts(2, 1, 0, rollingOut), revision(1, oomPod), revision(2, startingPod)),
			want: progressing, says: "RollingOut", changesIn: wait},
		{name: "past its deadline", given: deployment(two, counts(2, 2, 1, pastDeadline)), want: unhealthy, says: "ProgressDeadlineExceeded"},
		{name: "past its deadline for a cause", given: deployment(``, counts(1, 1, 0, pastDeadline), revision(1, unschedulable("1m"))), want: unhealthy, says: "Unschedulable", changesIn: wait},
		{name: "recovered after its deadline", given: deployment(two, counts(2, 2, 2, pastDeadline)), want: healthy},
		{name: "refused pods", given: deployment(two, counts(1, 1, 1, `conditions: [{type: ReplicaFailure, status: "True", message: '`+overQuota+`'}]`)), want: unhealthy, says: quotaCause},
		{name: "scaling up", given: deployment(two, counts(2, 2, 1, rolledOut), revision(1, readyPod, startingPod)), want: healthy, says: "Scaling", changesIn: wait},
		{name: "scaling up with no room", given: deployment(two, counts(2, 2, 1, rolledOut), revision(1, readyPod, unschedulable("1m"))), want: progressing, says: "Unschedulable", changesIn: wait},
		{name: "scaling up from zero", given: deployment(``, counts(1, 1, 0, rolledOut), revision(1, startingPod)), want: progressing, says: "Starting", changesIn: wait},
		{name: "short of replicas, with no pod in sight", given: deployment(two, counts(2, 2, 1, rolledOut)), want: progressing, says: "Starting: 1/2"},
		{name: "long down, with no pod in sight", given: deployment(two, counts(2, 2, 0, `conditions: [{type: Progressing, reason: NewReplicaSetAvailable},
			{type: Available, status: "False", lastTransitionTime: ~1h}]`)), want: unhealthy, overdue: true},
		{name: "a replaced pod that never goes", given: deployment(``, counts(1, 1, 1, rolledOut), revision(1, readyPod, leaving)), want: healthy},
		{name: "one pod lost its readiness", given: deployment(two, counts(2, 2, 1, rolledOut), revision(1, readyPod, lostPod)), want: progressing, says: "ReadinessLost", changesIn: wait},
		{name: "all pods lost their readiness", given: deployment(two, counts(2, 2, 0, rolledOut), revision(1, lostPod, lostPod)), want: unhealthy, says: "ReadinessLost: all pods", changesIn: wait},
		{name: "two causes", given: deployment(two, counts(2, 2, 0, rolledOut), revision(1, oomPod, badImagePod)), want: unhealthy, says: "ImagePullBackOff"},
	})
}

func TestMaxUnavailable(t *testing.T) {
	oneDown := deployment(`replicas: 3`, counts(3, 3, 2, rolledOut), revision(1, readyPod, readyPod, oomPod))
	check(t, []row{
		{name: "a number", given: oneDown, maxUnavailable: "1", want: healthy, says: "Degraded: within maxUnavailable, despite OOMKilled"},
		{name: "a percentage", given: oneDown, maxUnavailable: "34%", want: healthy, says: "Degraded"},
		{name: "a percentage rounds down", given: oneDown, maxUnavailable: "33%", want: unhealthy, says: "OOMKilled"},
		{name: "no ready pod", given: deployment(``, counts(1, 1, 0, rolledOut), revision(1, oomPod)), maxUnavailable: "100%", want: unhealthy},
		{name: "old pods do not count", given: deployment(`replicas: 2`, counts(3, 1, 2, rollingOut), revision(1, readyPod, readyPod), revision(2, badImagePod)),
			maxUnavailable: "1", want: unhealthy},
		{name: "nor do they when out of sight", given: deployment(`replicas: 2`, counts(3, 1, 2, rollingOut)), maxUnavailable: "1", want: progressing},
	})
}

func TestReplicaSet(t *testing.T) {
	replicaSet := workload("ReplicaSet")
	check(t, []row{
		{name: "ready", given: replicaSet(``, counts(1, 0, 1, ``), readyPod), want: healthy},
		{name: "scaling down", given: replicaSet(``, counts(2, 0, 2, ``)), want: progressing, says: "ScalingDown"},
		{name: "crashing", given: replicaSet(``, counts(1, 0, 0, ``), oomPod), want: unhealthy, says: "OOMKilled"},
		{name: "refused pods", given: replicaSet(``, counts(0, 0, 0, `conditions: [{type: ReplicaFailure, status: "True", message: '`+overQuota+`'}]`)), want: unhealthy, says: quotaCause},
	})
}

func TestStatefulSet(t *testing.T) {
	const two = `replicas: 2`
	refused := warning("FailedCreate", "create Pod web-1 in StatefulSet web failed error: "+overQuota, "5m")
	check(t, []row{
		{name: "ready, after a refusal", given: statefulSet(two, counts(2, 2, 2, ``), refused), want: healthy},
		{name: "rolling out", given: statefulSet(two, counts(2, 1, 2, ``)), want: progressing, says: "RollingOut: 1/2"},
		{name: "OnDelete", given: statefulSet(two+`, updateStrategy: {type: OnDelete}`, counts(2, 0, 2, ``)), want: healthy},
		{name: "partition reached", given: statefulSet(two+`, updateStrategy: {rollingUpdate: {partition: 1}}`, counts(2, 1, 2, ``)), want: healthy},
		{name: "partition not reached", given: statefulSet(two+`, updateStrategy: {rollingUpdate: {partition: 1}}`, counts(2, 0, 2, ``)), want: progressing},
		{name: "within minReadySeconds", given: statefulSet(`minReadySeconds: 30`, `status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1}`), want: progressing},
		{name: "refused pods", given: statefulSet(two, counts(1, 1, 1, ``), readyPod.with(`metadata: {creationTimestamp: ~6m}`), refused), want: unhealthy, says: quotaCause},
		{name: "a pod was created since the refusal", given: statefulSet(two, counts(1, 1, 1, ``), readyPod.with(`metadata: {creationTimestamp: ~4m}`), refused), want: progressing, says: "Starting"},
		{name: "a pod that never goes", given: statefulSet(``, counts(1, 0, 0, ``), readyPod.with(`metadata: {deletionTimestamp: ~1h}`)), want: unhealthy, says: "Deleting", overdue: true},
	})
}

func TestDaemonSet(t *testing.T) {
	nodes := func(desired, current, updated, ready int) string {
		return fmt.Sprintf(`status: {observedGeneration: 2, desiredNumberScheduled: %d, currentNumberScheduled: %d,
			updatedNumberScheduled: %d, numberReady: %d, numberAvailable: %[4]d}`, desired, current, updated, ready)
	}
	check(t, []row{
		{name: "ready", given: daemonSet(``, nodes(3, 3, 3, 3)), want: healthy, says: "Ready: 3/3"},
		{name: "no status", given: daemonSet(``, `status: {}`), want: progressing, says: "NotObserved"},
		{name: "rolling out", given: daemonSet(``, nodes(3, 3, 1, 3)), want: progressing, says: "RollingOut"},
		{name: "OnDelete", given: daemonSet(`updateStrategy: {type: OnDelete}`, nodes(3, 3, 0, 3)), want: healthy},
		{name: "refused pods", given: daemonSet(``, nodes(3, 0, 0, 0), warning("FailedCreate", "Error creating: "+overQuota, "1m")), want: unhealthy, says: quotaCause},
		{name: "one node down", given: daemonSet(``, nodes(2, 2, 2, 1), readyPod, badImagePod), want: unhealthy, says: "ImagePullBackOff"},
		{name: "one node down, tolerated", given: daemonSet(``, nodes(2, 2, 2, 1), readyPod, badImagePod), maxUnavailable: "1", want: healthy, says: "Degraded"},
	})
}
