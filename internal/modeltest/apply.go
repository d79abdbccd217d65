package modeltest

import (
	"cmp"
	"go/ast"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
)

// Source returns the text of the pass's file.
func Source(t *testing.T, pass *analysis.Pass) string {
	t.Helper()
	source, err := pass.ReadFile(pass.Fset.File(pass.Files[0].Pos()).Name())
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// Find returns the last node of type N that the pass's file spells as text.
func Find[N ast.Node](t *testing.T, pass *analysis.Pass, text string) (found N) {
	t.Helper()
	source, start, ok := Source(t, pass), pass.Files[0].FileStart, false
	for n := range ast.Preorder(pass.Files[0]) {
		if n, isN := n.(N); isN && source[n.Pos()-start:n.End()-start] == text {
			found, ok = n, true
		}
	}
	if !ok {
		t.Fatalf("no %T is spelled %s", found, text)
	}
	return found
}

// Apply returns the pass's file after the edits, of which equal ones are made once, as drivers do.
// It fails the test if two edits overlap or the result does not compile.
func Apply(t *testing.T, pass *analysis.Pass, edits []analysis.TextEdit) string {
	t.Helper()
	source, start := Source(t, pass), pass.Files[0].FileStart
	edits = slices.SortedStableFunc(slices.Values(edits), func(a, b analysis.TextEdit) int { return int(cmp.Or(a.Pos-b.Pos, a.End-b.End)) })
	edits = slices.CompactFunc(edits, func(a, b analysis.TextEdit) bool {
		return a.Pos == b.Pos && a.End == b.End && slices.Equal(a.NewText, b.NewText)
	})
	result, at := "", start
	for _, e := range edits {
		if e.Pos < at {
			t.Fatalf("two edits overlap at %s", pass.Fset.Position(e.Pos))
		}
		result, at = result+source[at-start:e.Pos-start]+string(e.NewText), e.End
	}
	result += source[at-start:]
	if errs := File(t, "fixed.go", result).TypeErrors; errs != nil {
		t.Fatalf("%v in\n%s", errs[0], result)
	}
	return result
}
