package expression

import (
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// weigh names a function that returns its argument, and costs its whole size.
const weigh = "@weigh"

// sizeCost charges calls by the size of what they handle. CEL does so itself
// only where it knows the types when compiling, and `object` has no schema.
type sizeCost struct{}

func (sizeCost) CallCost(function, _ string, args []ref.Val, _ ref.Val) *uint64 {
	var cost uint64
	switch {
	case function == weigh:
		cost = deepSize(args[0], CostLimit)
	case function == "sum", function == "sort", function == "reverse":
		cost = 1 + size(args[0])
	case function == overloads.Size && args[0].Type() == types.StringType:
		cost = 1 + size(args[0])/10
	case function == operators.Add && isAccumulator(args[0]):
		cost = 1
	case function == operators.Add:
		cost = 1 + size(args[0]) + size(args[1])
	case function == operators.In && args[1].Type() == types.ListType:
		cost = 1 + size(args[1])
	default:
		return nil
	}
	return &cost
}

// deepSize counts value and all that is within it, and stops once past limit.
func deepSize(value ref.Val, limit uint64) uint64 {
	if optional, ok := value.(*types.Optional); ok && optional.HasValue() {
		return deepSize(optional.GetValue(), limit)
	}
	collection, ok := value.(traits.Iterable)
	if !ok {
		return 1 + size(value)/10
	}
	total := uint64(1)
	for items := collection.Iterator(); total <= limit && items.HasNext() == types.True; {
		item := items.Next()
		if fields, ok := value.(traits.Mapper); ok {
			item = fields.Get(item)
		}
		total += deepSize(item, limit-total)
	}
	return total
}

// isAccumulator reports whether list is one that map or filter appends to in place.
func isAccumulator(list ref.Val) bool {
	_, ok := list.(traits.MutableLister)
	return ok
}

// size counts a list's items, or a tenth of a text's bytes as CEL does.
func size(value ref.Val) uint64 {
	switch value := value.(type) {
	case types.String:
		return uint64(len(value)) / 10
	case types.Bytes:
		return uint64(len(value)) / 10
	case traits.Lister:
		items, _ := value.Size().(types.Int)
		return uint64(items)
	}
	return 0
}
