package observe

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/kube-vitals/vitals/pkg/health"
)

// Fresh returns a Source that answers a query by name or selector only once the cache has caught up with the
// API server, which costs a list of metadata each time. Until then it returns a *PendingError that asks to be polled.
func (s *Session) Fresh(ctx context.Context) Source { return fresh{s, ctx} }

type fresh struct {
	*Session
	ctx context.Context
}

func (f fresh) Read(q Query) ([]*health.Object, error) {
	// Owners tell when their children are out of date, by their own generation.
	if objects, err := f.Session.Read(q); err != nil || q.Owner != nil || q.Departed || q.Prepare {
		return objects, err
	}
	pending := &PendingError{What: q.Resource.String(), Since: f.hub.now(), Poll: true}

	narrowed := q
	narrowed.Narrow = true
	s := scopeOf(&narrowed, true)
	s.detail = metadataOnly
	live, err := f.hub.clients.list(f.ctx, s)
	if err != nil {
		pending.Err = err
		return nil, pending
	}

	objects, err := f.Session.Read(q)
	if err != nil {
		return nil, err
	}
	cached := make(map[types.UID]*health.Object, len(objects))
	for _, o := range objects {
		cached[o.UID] = o
	}
	for _, item := range live.Items {
		want := item.(*health.Object)
		if !q.matches(want) {
			continue
		}
		if have := cached[want.UID]; have == nil || Older(have.ResourceVersion, want.ResourceVersion) {
			return nil, pending
		}
		delete(cached, want.UID)
	}
	for _, o := range cached {
		if !Older(live.ResourceVersion, o.ResourceVersion) {
			return nil, pending // It was gone by the time of the list.
		}
	}
	return objects, nil
}

// Older reports whether resourceVersion a comes before b. Versions that cannot be compared do not.
func Older(a, b string) bool {
	order, err := resourceversion.CompareResourceVersion(a, b)
	return err == nil && order < 0
}
