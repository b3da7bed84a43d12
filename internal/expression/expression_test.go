package expression

import (
	"strings"
	"sync"
	"testing"
)

func widget() map[string]any {
	many := make([]any, 1000)
	for i := range many {
		many[i] = int64(i)
	}
	return map[string]any{
		"spec": map[string]any{"replicas": int64(3), "ratio": 3.0, "many": many, "sizes": []any{int64(1), int64(2)}},
		"status": map[string]any{
			"phase": "Jammed", "nothing": nil, "none": []any{},
			"conditions": []any{map[string]any{"status": "False"}, map[string]any{"type": "Ready", "status": "True", "reason": nil}},
		},
	}
}

func TestHolds(t *testing.T) {
	const overCost = "exceeds the cost limit"
	tests := []struct {
		name, text string
		want       bool
		wantErr    string
	}{
		{name: "true", text: `object.status.phase == "Jammed"`, want: true},
		{name: "false", text: `object.spec.replicas > 3`},
		{name: "whole and fractional numbers", text: `object.spec.replicas == object.spec.ratio`, want: true},
		{name: "missing field", text: `object.status.absent.deeper == 1`},
		{name: "missing field, negated", text: `object.status.absent != 1`},
		{name: "missing field on the right", text: `object.spec.replicas != object.status.absent`},
		{name: "missing field beside a match", text: `object.absent == 1 || object.spec.replicas == 3`, want: true},
		{name: "missing item", text: `object.status.none[0] == 1`},
		{name: "null is missing", text: `object.status.nothing.exists(x, true)`},
		{name: "null in a list's item", text: `!has(object.status.conditions[1].reason)`, want: true},
		{name: "optional field", text: `object.status.?absent.orValue(2) == 2`, want: true},
		{name: "condition", text: `object.status.condition("Ready").status == "True"`, want: true},
		{name: "missing condition", text: `object.status.condition("Synced").status != "True"`},
		{name: "sum", text: `object.spec.sizes.sum() == object.spec.replicas`, want: true},
		{name: "pattern", text: `object.status.phase.lowerAscii().matches("^jam")`, want: true},
		{name: "one pass over a long list", text: `size(object.spec.many.map(n, n + 1)) == 1000`, want: true},
		{name: "not a boolean", text: `object.status.phase`, wantErr: "gives string, not bool"},
		{name: "wrong type", text: `object.status.phase > 3`, wantErr: "no such overload"},
		{name: "nested loops", text: `object.spec.many.all(a, object.spec.many.all(b, a + b >= 0))`, wantErr: overCost},
		{name: "search in a loop", text: `object.spec.many.all(a, 999 in object.spec.many)`, wantErr: overCost},
		{name: "doubled text", text: `size([object.status.phase]` + strings.Repeat(`.map(s, s + s)`, 24) + `) > 0`, wantErr: overCost},
		{name: "doubled list", text: `size([object.spec.many]` + strings.Repeat(`.map(s, s + s)`, 24) + `) > 0`, wantErr: overCost},
		{name: "deep comparison", text: `[dyn(1)]` + strings.Repeat(`.map(s, dyn([s, s]))`, 22) + `.all(s, s == s)`, wantErr: overCost},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			compiled, err := Compile(test.text)
			if err != nil {
				t.Fatal(err)
			}
			got, err := compiled.Holds(widget())
			if got != test.want || (err == nil) != (test.wantErr == "") || (err != nil && !strings.Contains(err.Error(), test.wantErr)) {
				t.Errorf("got %t, %v; want %t, %q", got, err, test.want, test.wantErr)
			}
		})
	}
}

func TestCompileRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"  ":                                  "1:1: the expression is empty",
		"object.a ==":                         "1:12: Syntax error",
		"true &&\n  self.ready":               "2:3: undeclared reference to 'self'",
		"1 + 1":                               "1:1: the expression gives int, not bool",
		`object.a.matches("(")`:               "1:18: invalid matches argument",
		`object.a.matches(object.b)`:          "1:17: matches needs a literal pattern",
		`object.a.matches("a{900}b{900}")`:    "1:17: matches needs a literal pattern",
		`object.a.replace("", object.a) > ""`: "1:17: replace is available in a messageExpression only",
		`size(lists.range(9)) > 0`:            "1:17: lists.range is available in a messageExpression only",
		strings.Repeat(" ", MaxLength) + "a":  "the expression has 4097 characters; the limit is 4096",
	} {
		if _, err := Compile(text); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.40q: got %v, want one line that starts %q", text, err, want)
		}
	}
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		`["is", object.status.phase].join(" ")`: "is Jammed",
		`object.status.absent`:                  "",
	} {
		compiled, err := CompileText(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := compiled.Text(widget()); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestAnExpressionIsCompiledOnceAndShared(t *testing.T) {
	const text = `object.status.condition("Ready").status == "True"`
	first, err := Compile(text)
	if err != nil {
		t.Fatal(err)
	}
	var users sync.WaitGroup
	for range 8 {
		users.Go(func() {
			again, _ := Compile(text)
			if holds, err := again.Holds(widget()); again != first || !holds {
				t.Errorf("same expression: %t; holds: %t, %v", again == first, holds, err)
			}
		})
	}
	users.Wait()
}
