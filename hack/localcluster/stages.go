package localcluster

import (
	"bytes"
	"embed"
	"text/template"
	"time"
)

// ManualAnnotation, on a pod or its template, makes KWOK leave the pod's status alone.
const ManualAnnotation = "local.vitals.dev/manual"

// A pod's fate follows one container: the first whose image holds one of these words. With no such
// image it follows the first container, and its word is "default".
const (
	initContainerWords = "missing|crash|oom"
	containerWords     = initContainerWords + "|stuck|unready|slow|fail|forever"
)

// A step moves that container from one state to the next. A state is New, Running (but not ready),
// Ready, Terminated, a waiting reason, or one of the pod's final phases.
type step struct {
	Words []string
	From  []string
	// If is a further condition on the pod, in jq.
	If    string
	After time.Duration
	To    string
}

const (
	ownedByJob   = `any(.metadata.ownerReferences[]?; .kind == "Job")`
	restarts     = `.spec.restartPolicy != "Never"`
	neverRestart = `.spec.restartPolicy == "Never"`
)

var (
	fresh    = []string{"New"}
	up       = []string{"Running", "Ready"}
	crashing = []string{"crash", "oom"}
	// notUp lets a pod recover when its image is corrected in place.
	notUp = []string{"New", "ContainerCreating", "ErrImagePull", "ImagePullBackOff", "CrashLoopBackOff", "Terminated", "Running", "PodInitializing"}
)

var steps = []step{
	{Words: []string{"default", "fail", "forever"}, From: notUp, To: "Ready"},
	{Words: []string{"default", "slow"}, From: []string{"Ready"}, If: ownedByJob, After: time.Second, To: "Succeeded"},
	{Words: []string{"fail"}, From: []string{"Ready"}, If: ownedByJob, After: time.Second, To: "Failed"},

	{Words: []string{"stuck"}, From: fresh, To: "ContainerCreating"},
	{Words: []string{"unready", "slow"}, From: fresh, To: "Running"},
	{Words: []string{"slow"}, From: []string{"Running"}, After: 3 * time.Second, To: "Ready"},

	{Words: []string{"missing"}, From: append(up, "New"), To: "ErrImagePull"},
	{Words: []string{"missing"}, From: []string{"ErrImagePull"}, After: 2 * time.Second, To: "ImagePullBackOff"},
	{Words: []string{"missing"}, From: []string{"ImagePullBackOff"}, After: 3 * time.Second, To: "ErrImagePull"},

	// The first run dies before it is seen ready, so that a broken release never looks sound at first.
	{Words: crashing, From: fresh, If: restarts, To: "Terminated"},
	{Words: crashing, From: []string{"Terminated"}, After: time.Second, To: "CrashLoopBackOff"},
	{Words: crashing, From: []string{"CrashLoopBackOff"}, After: 2 * time.Second, To: "Ready"},
	{Words: crashing, From: up, If: restarts, After: time.Second, To: "Terminated"},
	{Words: crashing, From: fresh, If: neverRestart, To: "Running"},
	{Words: crashing, From: up, If: neverRestart, After: time.Second, To: "Failed"},
}

//go:embed stages
var stageFiles embed.FS

// renderStages returns KWOK's configuration. [[ ]] is filled in here; {{ }} by KWOK, for each pod.
func renderStages() ([]byte, error) {
	files, err := template.New("").Delims("[[", "]]").ParseFS(stageFiles, "stages/*")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = files.ExecuteTemplate(&out, "stages.yaml.tmpl", struct {
		Steps                                                  []step
		Manual, OwnedByJob, InitContainerWords, ContainerWords string
	}{steps, ManualAnnotation, ownedByJob, initContainerWords, containerWords})
	return out.Bytes(), err
}
