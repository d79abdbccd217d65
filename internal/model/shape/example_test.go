package shape_test

import (
	"fmt"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// A profile sums up what a string can hold, however it was put together.
func ExampleShape_Profile() {
	escaped := shape.Map(shape.Anything, &known.QueryEscape)
	for _, value := range []*shape.Shape{shape.Anything, escaped, shape.Either(escaped, shape.Number)} {
		p := shape.Concat(shape.Text("/search?q=", nil), value).Profile()
		fmt.Println(p.SpellsURL(), p.Bytes.Has('#'), p.Is(shape.Escaped), p.Is(shape.Unconstrained))
	}
	// Output:
	// true true false true
	// true false true false
	// true false true false
}

// A cell holds all that is stored in a field.
func ExampleCell() {
	field := &shape.Cell{Default: shape.Anything}
	field.Store(shape.Text("asc", nil))
	field.Store(shape.Text("desc", nil))
	fmt.Println(field.Shape().Profile().Bytes.Among("abcde&"))
	// Output: acde
}

// arguments is a call with constant arguments.
type arguments []string

func (a arguments) Argument(i int, _ bool) *shape.Shape { return shape.Text(a[i], nil) }

func (arguments) Place() shape.Operand { return shape.Operand{Site: &shape.Site{}} }

// A result is written in terms of parameters. It travels to other packages as nodes, and each call fills it in.
func ExampleSubstitute() {
	fn, imported := &shape.Func{Name: "fill"}, &shape.Func{}
	format, value := &shape.Cell{Owner: fn, Index: 0}, &shape.Cell{Owner: fn, Index: 1}
	result := shape.Printf(format.Shape(), []*shape.Shape{value.Shape()})
	fmt.Println(shape.Substitute(result, fn, arguments{"/users/%s", "ann"}).Constant())

	result = shape.Import(shape.Export(result, fn, nil), imported)
	fmt.Println(shape.Substitute(result, imported, arguments{"?q=%v%%20", "tea"}).Constant())
	// Output:
	// /users/ann true
	// ?q=tea%20 true
}

// Text that is presumed fit says why.
func ExamplePresumeUnlessKnown() {
	for _, value := range []*shape.Shape{shape.Anything, shape.Text("a&b", nil)} {
		p := shape.PresumeUnlessKnown(value, shape.NamedEscaped).Profile()
		fmt.Println(p.Presumed == shape.NamedEscaped, p.Bytes.Has('&'))
	}
	// Output:
	// true false
	// false true
}
