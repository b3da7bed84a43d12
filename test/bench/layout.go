package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strconv"
)

const stacksPerNamespace = 20

// layout is a load: so many applications, each a Stack, a Deployment, a ReplicaSet and two Pods.
type layout struct {
	Stacks       int
	OneNamespace bool
}

func (l layout) String() string {
	if l.OneNamespace {
		return fmt.Sprintf("%d Stacks in one namespace", l.Stacks)
	}
	return fmt.Sprintf("%d Stacks", l.Stacks)
}

func (l layout) namespaceOf(app int) int {
	if l.OneNamespace {
		return 0
	}
	return app / stacksPerNamespace
}

// Each of these has a fixed width, so that one can stand in for another inside protobuf.
func appName(app int) string      { return fmt.Sprintf("app-%05d", app) }
func namespaceName(n int) string  { return fmt.Sprintf("team-%04d", n) }
func nodeName(app int) string     { return fmt.Sprintf("node-%04d", app/25) }
func templateHash(app int) string { return fmt.Sprintf("%.5x", sha256.Sum256([]byte(appName(app)))) }

func uidOf(originalUID string, app int) string {
	sum := sha256.Sum256([]byte(originalUID + strconv.Itoa(app)))
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// copy turns one of the original's records into another application's.
func (o *original) copy(r record, l layout, app int) record {
	r = r.replace(appName(0), appName(app)).
		replace(namespaceName(0), namespaceName(l.namespaceOf(app))).
		replace(nodeName(0), nodeName(app)).
		replace(templateHash(0), templateHash(app))
	for _, uid := range o.UIDs {
		r = r.replace(uid, uidOf(uid, app))
	}
	return r
}

func (r record) replace(from, to string) record {
	return record{Key: bytes.ReplaceAll(r.Key, []byte(from), []byte(to)), Value: bytes.ReplaceAll(r.Value, []byte(from), []byte(to))}
}
