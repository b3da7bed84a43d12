package harness

import (
	"context"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
)

// Proxy is a loopback TLS server in front of the API server. Clients keep their own identity.
type Proxy struct {
	server   *httptest.Server
	upstream http.RoundTripper

	mu      sync.Mutex
	hook    func(*Call)
	watches map[*watchBody]Request
}

// Proxy starts a proxy that forwards everything until it is given a hook.
func (e *Env) Proxy(t testing.TB) *Proxy {
	t.Helper()
	config := rest.AnonymousClientConfig(e.Cluster.Config())
	target, err := url.Parse(config.Host)
	Must(t, err)
	p := &Proxy{watches: map[*watchBody]Request{}}
	p.upstream, err = rest.TransportFor(config)
	Must(t, err)

	// Broken connections are routine here.
	quiet := log.New(io.Discard, "", 0)
	p.server = httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     roundTripper(p.roundTrip),
		FlushInterval: -1,
		ErrorLog:      quiet,
	})
	ctx, cancel := context.WithCancel(context.Background())
	p.server.Config.BaseContext = func(net.Listener) context.Context { return ctx }
	p.server.Config.ErrorLog = quiet
	p.server.EnableHTTP2 = true
	p.server.StartTLS()
	t.Cleanup(func() {
		cancel()
		p.server.CloseClientConnections()
		p.server.Close()
	})
	return p
}

// Config returns a copy of config that goes through the proxy.
func (p *Proxy) Config(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.Host = p.server.URL
	config.CAData = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.server.Certificate().Raw})
	return config
}

// SetHook sets the function that sees each request from now on; nil removes it. Hooks run
// concurrently. The client waits while one runs, and a request that it leaves unanswered is forwarded.
func (p *Proxy) SetHook(hook func(*Call)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.hook = hook
}

// EndWatches ends the open watches of a resource, or all for "", as a server's timeout would.
// It returns how many there were.
func (p *Proxy) EndWatches(resource string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	count := 0
	for body, request := range p.watches {
		if resource == "" || request.Resource == resource {
			body.end()
			delete(p.watches, body)
			count++
		}
	}
	return count
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func (p *Proxy) roundTrip(r *http.Request) (*http.Response, error) {
	call, err := newCall(r, p.upstream)
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	hook := p.hook
	p.mu.Unlock()
	if hook != nil {
		hook(call)
	}
	call.Forward()
	if call.err == nil && call.Verb == "watch" && call.response.StatusCode == http.StatusOK {
		p.track(call)
	}
	return call.response, call.err
}

func (p *Proxy) track(call *Call) {
	body := &watchBody{ReadCloser: call.response.Body, ended: make(chan struct{})}
	call.response.Body = body
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watches[body] = call.Request
	context.AfterFunc(call.HTTP.Context(), func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.watches, body)
	})
}

// watchBody is a response that can be cut short without the client seeing an error.
type watchBody struct {
	io.ReadCloser
	ended chan struct{}
}

func (b *watchBody) end() {
	close(b.ended)
	_ = b.Close()
}

func (b *watchBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	select {
	case <-b.ended:
		return n, io.EOF
	default:
		return n, err
	}
}
