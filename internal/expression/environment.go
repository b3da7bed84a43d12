package expression

import (
	"maps"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/parser"
)

var environment = sync.OnceValues(func() (*cel.Env, error) {
	same := cel.TypeParamType("T")
	return cel.NewEnv(
		cel.Variable("object", cel.MapType(cel.StringType, cel.DynType)),
		cel.OptionalTypes(),
		cel.CrossTypeNumericComparisons(true),
		cel.ASTValidators(cel.ValidateRegexLiterals(), cel.ValidateDurationLiterals(), cel.ValidateTimestampLiterals()),
		cel.Macros(cel.ReceiverMacro("condition", 1, expandCondition)),
		ext.Strings(),
		ext.Lists(),
		cel.Function("sum", cel.MemberOverload("list_sum", []*cel.Type{cel.ListType(cel.IntType)}, cel.IntType, cel.UnaryBinding(sum))),
		cel.Function(weigh, cel.Overload("weigh", []*cel.Type{same}, same, cel.UnaryBinding(func(value ref.Val) ref.Val { return value }))),
	)
})

func sum(list ref.Val) ref.Val {
	var total ref.Val = types.IntZero
	for items := list.(traits.Lister).Iterator(); items.HasNext() == types.True && !types.IsError(total); {
		total = total.(types.Int).Add(items.Next())
	}
	return total
}

// expandCondition turns x.condition(t) into x.conditions.filter(c, c.type == t)[0].
// As a macro it is charged for the list that it reads, and an absent condition
// is a missing field like any other.
func expandCondition(f cel.MacroExprFactory, target ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
	const item = "@condition" // No expression can spell this name, so it shadows none.
	matches := f.NewCall(operators.LogicalAnd,
		f.NewPresenceTest(f.NewIdent(item), "type"),
		f.NewCall(operators.Equals, f.NewSelect(f.NewIdent(item), "type"), args[0]))
	found, err := parser.MakeFilter(f, f.NewSelect(target, "conditions"), []ast.Expr{f.NewIdent(item), matches})
	if err != nil {
		return nil, err
	}
	return f.NewCall(operators.Index, found, f.NewLiteral(types.IntZero)), nil
}

// nullless hides null fields. The API server drops them, so this makes an object
// in a file read as it would in a cluster.
type nullless struct{}

func (a nullless) NativeToValue(value any) ref.Val {
	switch value := value.(type) {
	case map[string]any:
		return types.NewStringInterfaceMap(a, withoutNulls(value))
	case []any:
		return types.NewDynamicList(a, value)
	}
	return types.DefaultTypeAdapter.NativeToValue(value)
}

func withoutNulls(fields map[string]any) map[string]any {
	for _, value := range fields {
		if value == nil {
			kept := maps.Clone(fields)
			maps.DeleteFunc(kept, func(_ string, value any) bool { return value == nil })
			return kept
		}
	}
	return fields
}
