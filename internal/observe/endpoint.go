package observe

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

const pageSize = 500

// endpoint lists and watches one resource, whatever the client's types.
type endpoint struct {
	list           func(context.Context, metav1.ListOptions) (runtime.Object, error)
	watch          func(context.Context, metav1.ListOptions) (watch.Interface, error)
	fields, labels string
}

type resourceClient[L runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (L, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

func endpointOf[L runtime.Object](client resourceClient[L]) endpoint {
	list := func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.List(ctx, options)
	}
	return endpoint{list: list, watch: client.Watch}
}

func (e endpoint) narrow(options metav1.ListOptions) metav1.ListOptions {
	options.FieldSelector, options.LabelSelector = e.fields, e.labels
	return options
}

// listAll transforms page by page, so that the whole objects are never in memory together.
// It asks for no resourceVersion, since the API server ignores the limit when given "0".
func (e endpoint) listAll(ctx context.Context, transform cache.TransformFunc) (*internalversion.List, error) {
	all := &internalversion.List{}
	for options := e.narrow(metav1.ListOptions{Limit: pageSize}); ; {
		page, err := e.list(ctx, options)
		if err != nil {
			return nil, err
		}
		// Copies, or one item that is kept would hold its whole page.
		err = meta.EachListItemWithAlloc(page, func(item runtime.Object) error {
			o, err := transform(item)
			if err == nil {
				all.Items = append(all.Items, o.(runtime.Object))
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		listMeta, err := meta.ListAccessor(page)
		if err != nil {
			return nil, err
		}
		all.ResourceVersion, options.Continue = listMeta.GetResourceVersion(), listMeta.GetContinue()
		if options.Continue == "" {
			return all, nil
		}
	}
}
