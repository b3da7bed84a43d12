package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
)

// auditPolicy records each request of the controller being measured, once, and nobody else's.
const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived, ResponseStarted]
rules:
- level: None
  verbs: [watch]
- level: Metadata
  users: ["system:serviceaccount:default:` + account + `"]
`

// request is a kind of request other than a watch.
type request struct{ verb, group, resource string }

// requests are counted from the API server's audit log, so they do not rest on a controller's word.
type requests map[request]int

// countRequests returns the requests, refused ones included, that were answered while during ran.
func (c *cluster) countRequests(during func() error) (requests, error) {
	file, err := os.Open(c.path(auditLogFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, err := file.Seek(0, io.SeekEnd); err != nil {
		return nil, err
	}
	if err := during(); err != nil {
		return nil, err
	}
	added, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	return parseRequests(added)
}

// checkAudit makes a request as the controllers do. Were it not counted, every measure of silence would pass.
func (c *cluster) checkAudit(ctx context.Context) error {
	config, err := clientcmd.BuildConfigFromFlags("", c.path(controllerKubeconfig))
	if err != nil {
		return err
	}
	client, err := newClients(config)
	if err != nil {
		return err
	}
	counted, err := c.countRequests(func() error {
		_, err := client.kube.CoreV1().Namespaces().Get(ctx, metav1.NamespaceDefault, metav1.GetOptions{})
		return errors.Join(err, sleep(ctx, time.Second))
	})
	if err == nil && counted.total() != 1 {
		return fmt.Errorf("for one request of the controllers' account, the audit log shows: %s", counted)
	}
	return err
}

func parseRequests(auditLog []byte) (requests, error) {
	counts := requests{}
	for line := range bytes.Lines(auditLog) {
		if !bytes.HasSuffix(line, []byte("\n")) {
			break // It is still being written.
		}
		var event struct {
			Verb      string
			ObjectRef struct{ APIGroup, Resource, Subresource string }
		}
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, fmt.Errorf("reading the audit log: %w", err)
		}
		object := event.ObjectRef
		counts[request{event.Verb, object.APIGroup, strings.TrimSuffix(object.Resource+"/"+object.Subresource, "/")}]++
	}
	return counts, nil
}

func (rs requests) total() (n int) {
	for _, count := range rs {
		n += count
	}
	return n
}

// writes leaves out access reviews, which are questions and store nothing.
func (rs requests) writes() (n int) {
	for r, count := range rs {
		if r.verb != "get" && r.verb != "list" && r.group != authorizationv1.GroupName {
			n += count
		}
	}
	return n
}

func (rs requests) String() string {
	if len(rs) == 0 {
		return "none"
	}
	parts := map[string]int{}
	for r, count := range rs {
		if r.resource == "" {
			r.resource = "discovery"
		}
		parts[r.verb+" "+r.resource] += count
	}
	names := slices.Sorted(maps.Keys(parts))
	for i, name := range names {
		names[i] = fmt.Sprintf("%d %s", parts[name], name)
	}
	return strings.Join(names, ", ")
}
