package infer

var (
	// oneOffKinds end the names of kinds that run once, to an end.
	oneOffKinds = setOf(`analysis backup build execution experiment export import job migration
		operation request restore run scan snapshot task test workflow`)
	// recurringKinds mark the kinds that start such runs again and again.
	recurringKinds = setOf(`cron periodic recurring scaled scheduled`)

	// underWay is good news of a server, but of a run it means that the end is still to come.
	underWay = setOf(`accepted active created running scheduled started`)

	endTimes = []string{"completionTime", "completionTimestamp", "completedAt", "finishedAt", "finishTime", "endTime", "stoppedAt"}
)

func isOneOff(object map[string]any) bool {
	kind := parse(textOf(object["kind"]))
	return oneOffKinds[kind.last()] && !kind.has(recurringKinds) && isEmpty(mapOf(object["spec"])["schedule"])
}

// Ended reports whether object is a one-off run that is over, so that a failure of it is final.
func Ended(object map[string]any) bool {
	status := mapOf(object["status"])
	return isOneOff(object) &&
		(firstText(status, endTimes...) != "" || parse(firstText(status, "phase", "state")).last() == "failed")
}
