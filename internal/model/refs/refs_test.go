package refs_test

import (
	"go/ast"
	"slices"
	"testing"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/modeltest"
)

func TestMentionsOfAVariable(t *testing.T) {
	pass := modeltest.Pass(t, "p.go", `func F(s string) { v := s; if v != "" { v += "!" }; for range 2 { println(v) } }`)
	index := refs.New(pass.Files, pass.TypesInfo)
	last := modeltest.Find[*ast.Ident](t, pass, "v")
	v := index.Local(last)

	var writes []bool
	for _, ref := range index.Of(v) {
		writes = append(writes, ref.Write)
	}
	if want := []bool{true, false, true, false}; !slices.Equal(writes, want) {
		t.Errorf("the mentions write %v, want %v", writes, want)
	}
	if !index.ReadOnce(v) {
		t.Error("the test for emptiness counts as a read")
	}
	if index.Parent(last) != modeltest.Find[ast.Expr](t, pass, "println(v)") {
		t.Errorf("the parent is a %T, want the call", index.Parent(last))
	}
	if !index.Repeats(last, v.Pos()) || index.WrittenAfter(v, last.Pos()) {
		t.Error("the last read is in a loop, and no write follows it")
	}
}
