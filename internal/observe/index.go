package observe

import (
	"hash/maphash"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/client-go/tools/cache"

	"github.com/kube-vitals/vitals/pkg/health"
)

// A slot stands for one way to ask for objects: by name, by owner, by one
// label, or by namespace. It is a hash; readers check what they find in it.
type slot uint64

var slotSeed = maphash.MakeSeed()

func slotOf(by byte, namespace, a, b string) slot {
	type key struct {
		by              byte
		namespace, a, b string
	}
	return slot(maphash.Comparable(slotSeed, key{by, namespace, a, b}))
}

func nameSlot(namespace, name string) slot        { return slotOf('n', namespace, name, "") }
func ownerSlot(namespace, kind, name string) slot { return slotOf('o', namespace, kind, name) }
func labelSlot(namespace, key, value string) slot { return slotOf('l', namespace, key, value) }
func namespaceSlot(namespace string) slot         { return slotOf('s', namespace, "", "") }

// everySlot holds queries across namespaces, which look at every object.
var everySlot = slotOf('*', "", "", "")

// slotsOf returns the slots that an object is filed under, beside its name.
func slotsOf(o *health.Object) []slot {
	slots := make([]slot, 0, 3+len(o.Labels)+len(o.OwnerReferences))
	slots = append(slots, namespaceSlot(o.Namespace))
	for key, value := range o.Labels {
		slots = append(slots, labelSlot(o.Namespace, key, value))
	}
	for _, ref := range o.OwnerReferences {
		if s := ownerSlot(o.Namespace, ref.Kind, ref.Name); !slices.Contains(slots, s) {
			slots = append(slots, s)
		}
	}
	return slots
}

// index holds the objects of one scope. Unlike client-go's indexers it can
// tell a slot's size without copying it, to pick a selector's rarest label.
type index struct {
	byName map[cache.ObjectName]*entry
	bySlot map[slot][]*entry
}

// entry lets an update that keeps labels and owners leave the slots alone.
type entry struct{ object *health.Object }

func newIndex() *index {
	return &index{byName: map[cache.ObjectName]*entry{}, bySlot: map[slot][]*entry{}}
}

func (x *index) get(name cache.ObjectName) *health.Object {
	if e := x.byName[name]; e != nil {
		return e.object
	}
	return nil
}

func (x *index) put(o *health.Object) {
	name := cache.MetaObjectToName(o)
	if e := x.byName[name]; e != nil {
		if maps.Equal(e.object.Labels, o.Labels) && sameOwners(e.object, o) {
			e.object = o
			return
		}
		x.remove(name)
	}
	e := &entry{o}
	x.byName[name] = e
	for _, s := range slotsOf(o) {
		x.bySlot[s] = append(x.bySlot[s], e)
	}
}

func sameOwners(a, b *health.Object) bool {
	if len(a.OwnerReferences) != len(b.OwnerReferences) {
		return false
	}
	for i, ref := range a.OwnerReferences {
		if other := b.OwnerReferences[i]; ref.Kind != other.Kind || ref.Name != other.Name {
			return false
		}
	}
	return true
}

func (x *index) remove(name cache.ObjectName) {
	e := x.byName[name]
	if e == nil {
		return
	}
	delete(x.byName, name)
	for _, s := range slotsOf(e.object) {
		removeFrom(x.bySlot, s, slices.Index(x.bySlot[s], e))
	}
}

// removeFrom removes one element of a slot, giving up their order.
func removeFrom[T any](slots map[slot][]T, s slot, i int) {
	list := slots[s]
	if len(list) == 1 {
		delete(slots, s)
		return
	}
	list[i] = list[len(list)-1]
	clear(list[len(list)-1:])
	slots[s] = list[:len(list)-1]
}

// slotFor returns a slot that holds every match of the query: of a selector's labels, the one that weighs least.
func slotFor(q *Query, weight func(slot) int) slot {
	switch {
	case q.Namespace == "" && q.Resource.Namespaced:
		return everySlot
	case q.Name != "":
		return nameSlot(q.Namespace, q.Name)
	case q.Owner != nil:
		return ownerSlot(q.Namespace, q.Owner.Kind, q.Owner.Name)
	}
	best, least := namespaceSlot(q.Namespace), -1
	if q.Selector == nil {
		return best
	}
	requirements, _ := q.Selector.Requirements()
	for _, r := range requirements {
		if op := r.Operator(); op != selection.Equals && op != selection.DoubleEquals && op != selection.In {
			continue
		}
		if values := r.ValuesUnsorted(); len(values) == 1 {
			s := labelSlot(q.Namespace, r.Key(), values[0])
			if w := weight(s); least < 0 || w < least {
				best, least = s, w
			}
		}
	}
	return best
}

func (x *index) size(s slot) int { return len(x.bySlot[s]) }

// find returns the matches of a query, given its slot.
func (x *index) find(q *Query, s slot) []*health.Object {
	var found []*health.Object
	consider := func(e *entry) {
		if e != nil && q.matches(e.object) {
			found = append(found, e.object)
		}
	}
	switch {
	case s == everySlot:
		for _, e := range x.byName {
			consider(e)
		}
	case q.Name != "":
		consider(x.byName[cache.NewObjectName(q.Namespace, q.Name)])
	default:
		for _, e := range x.bySlot[s] {
			consider(e)
		}
	}
	return found
}

func (x *index) read(q *Query) []*health.Object { return x.find(q, slotFor(q, x.size)) }
