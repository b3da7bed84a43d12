package harness

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/apiserver/pkg/endpoints/request"
)

// Call is a request on its way through a Proxy.
type Call struct {
	Request
	HTTP *http.Request
	// Body is what the client sent, which for built-in kinds may be protobuf.
	Body []byte

	upstream http.RoundTripper
	response *http.Response
	err      error
}

var requestParser = request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}

func newCall(r *http.Request, upstream http.RoundTripper) (*Call, error) {
	info, err := requestParser.NewRequestInfo(r)
	if err != nil {
		return nil, err
	}
	call := &Call{HTTP: r, upstream: upstream, Request: Request{
		Verb: info.Verb, URI: r.URL.RequestURI(), As: r.Header.Get("Impersonate-User"),
		Group: info.APIGroup, Resource: info.Resource, Subresource: info.Subresource,
		Namespace: info.Namespace, Name: info.Name, Received: time.Now(),
	}}
	if r.Body != nil {
		if call.Body, err = io.ReadAll(r.Body); err != nil {
			return nil, err
		}
		r.Body = io.NopCloser(bytes.NewReader(call.Body))
	}
	return call, nil
}

// Forward sends the request on, unless it has an answer, and returns the status code: 502 if the
// API server is down. The client gets the answer only when the hook returns.
func (c *Call) Forward() int {
	if c.response == nil && c.err == nil {
		c.response, c.err = c.upstream.RoundTrip(c.HTTP) //nolint:bodyclose // The reverse proxy closes it.
	}
	if c.err != nil {
		return http.StatusBadGateway
	}
	return c.response.StatusCode
}

// Block holds the request until release is closed or the client has gone.
func (c *Call) Block(release <-chan struct{}) {
	select {
	case <-release:
	case <-c.HTTP.Context().Done():
	}
}

// Fail answers with a Status, such as 409, 429 or 500. After Forward it replaces the real answer,
// as if a write had succeeded and its reply were lost. A 429 has Retry-After, as the real one does,
// so client-go itself retries it up to ten times.
func (c *Call) Fail(code int) {
	resource := schema.GroupResource{Group: c.Group, Resource: c.Resource}
	// The method is left out because with POST a 409 would read as AlreadyExists.
	failure := apierrors.NewGenericServerResponse(code, "", resource, c.Name, "injected by the test proxy", 0, false)
	c.answer(code, statusOf(failure))
	if code == http.StatusTooManyRequests && c.err == nil {
		c.response.Header.Set("Retry-After", "1")
	}
}

// Expire answers with 410 Expired, which a watch gets as an error event in a successful response.
func (c *Call) Expire() {
	status := statusOf(apierrors.NewResourceExpired("too old resource version: injected by the test proxy"))
	if c.Verb == "watch" {
		c.answer(http.StatusOK, metav1.WatchEvent{Type: string(watch.Error), Object: runtime.RawExtension{Object: status}})
		return
	}
	c.answer(http.StatusGone, status)
}

func statusOf(err *apierrors.StatusError) *metav1.Status {
	status := err.Status()
	status.APIVersion, status.Kind = "v1", "Status"
	return &status
}

func (c *Call) answer(code int, object any) {
	if c.response != nil {
		_ = c.response.Body.Close()
	}
	var body []byte
	body, c.err = json.Marshal(object)
	c.response = &http.Response{
		StatusCode:    code,
		Header:        http.Header{"Content-Type": {"application/json"}},
		Body:          io.NopCloser(bytes.NewReader(body)),
		ContentLength: int64(len(body)),
	}
}
