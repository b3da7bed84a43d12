package health_test

import (
	"testing"
	"time"
)

var job, cronJob = kind("batch/v1", "Job"), kind("batch/v1", "CronJob")

const (
	jobComplete = `status: {conditions: [{type: Complete, status: "True"}]}`
	jobFailed   = `status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, message: too many attempts, lastTransitionTime: ~1m}]}`
	jobActive   = `status: {active: 1}`
)

func TestJob(t *testing.T) {
	check(t, []row{
		{name: "new", given: job(``), want: progressing},
		{name: "complete, after a failed attempt", given: job(jobComplete, failedPod(1)), want: healthy, says: "Completed"},
		{name: "complete and being deleted", given: job(jobComplete + `, metadata: {deletionTimestamp: ~1s}`), want: healthy, says: "Completed"},
		{name: "suspended", given: job(`spec: {suspend: true}`), want: suspended},
		{name: "running for hours without being ready", given: job(jobActive, podWith("Running", "False", "5h", `state: {running: {startedAt: ~5h}}`)), want: progressing, says: "Running", running: true},
		{name: "running for hours after a crash", given: job(jobActive, podWith("Running", "False", "5h", `restartCount: 1, state: {running: {startedAt: ~5h}}, `+crashed)),
			want: progressing, says: "Running", running: true},
		{name: "retrying", given: job(jobActive, failedPod(1), readyPod), want: progressing, says: "Retrying: an attempt failed with ContainerFailed", running: true},
		{name: "unschedulable", given: job(jobActive, unschedulable("1m")), want: progressing, says: "Unschedulable", changesIn: 9 * time.Minute},
		{name: "bad image", given: job(jobActive, badImagePod), want: unhealthy, says: "ImagePullBackOff"},
		{name: "refused pods", given: job(``, warning("FailedCreate", "Error creating: "+overQuota, "1m")), want: unhealthy, says: quotaCause},
		{name: "failed", given: job(jobFailed, failedPod(3)), want: unhealthy, final: true,
			says: `BackoffLimitExceeded: too many attempts; ContainerFailed: container "app" exited with code 3`},
		{name: "bound to fail", given: job(`status: {conditions: [{type: FailureTarget, status: "True", reason: DeadlineExceeded}]}`), want: unhealthy, says: "DeadlineExceeded", final: true},
	})
}

func TestCronJob(t *testing.T) {
	const earlier, later = `, metadata: {creationTimestamp: ~2h}`, `, metadata: {creationTimestamp: ~1h}`
	check(t, []row{
		{name: "never run", given: cronJob(``), want: healthy},
		{name: "suspended", given: cronJob(`spec: {suspend: true}`, job(jobFailed)), want: suspended},
		{name: "running", given: cronJob(``, job(jobActive, readyPod)), want: healthy},
		{name: "recovered", given: cronJob(``, job(jobFailed+earlier), job(jobComplete+later)), want: healthy},
		{name: "last run failed", given: cronJob(``, job(jobComplete+earlier), job(jobFailed+later)), want: unhealthy, says: "BackoffLimitExceeded: the last run failed", final: true},
		{name: "current run failing", given: cronJob(``, job(jobActive, badImagePod)), want: unhealthy, says: "ImagePullBackOff: the current run"},
		{name: "the failed Job is gone", given: cronJob(`status: {lastScheduleTime: ~1h, lastSuccessfulTime: ~2h}`), want: unhealthy, says: "LastRunFailed"},
		{name: "its status lags behind its Job", given: cronJob(`status: {lastScheduleTime: ~1h}`, job(jobComplete+later)), want: healthy},
	})
}
