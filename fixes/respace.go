package fixes

import (
	"go/ast"
	"go/format"
	"slices"
	"strings"
)

// maxRespaced bounds the expressions whose spacing is corrected.
const maxRespaced = 4096

// respace makes the spaces around operators those that gofmt writes, which depend on how deeply they are nested.
func (d *draft) respace() {
	top := d.Expr
	for parent := d.Refs.Parent(top); continuesDepth(parent); parent = d.Refs.Parent(top) {
		top = parent
	}
	start, end := d.offset(top.Pos()), d.offset(top.End())
	if _, ok := top.(ast.Expr); !ok || end-start > maxRespaced {
		return
	}
	context := "_ = "
	if assign, ok := d.Refs.Parent(top).(*ast.AssignStmt); ok && len(assign.Lhs) > 1 && len(assign.Rhs) > 1 {
		context = "_, _ = _, "
	}
	// The new text, and for each of its bytes the edit that wrote it or the offset that it had.
	type origin struct{ edit, offset int }
	var text []byte
	var origins []origin
	at := start
	keep := func(to int) {
		for ; at < to; at++ {
			text, origins = append(text, d.src[at]), append(origins, origin{-1, at})
		}
	}
	for i, e := range d.edits {
		if e.end < start || e.start > end {
			continue
		}
		keep(e.start)
		before, after := max(start-e.start, 0), max(e.end-end, 0)
		if before > 1 || after > 1 {
			return
		}
		for j := before; j < len(e.text)-after; j++ {
			text, origins = append(text, e.text[j]), append(origins, origin{i, j})
		}
		at = e.end
	}
	keep(end)
	wasClean := len(spacingChanges(context, d.text(top))) == 0
	for _, change := range slices.Backward(spacingChanges(context, string(text))) {
		from := origins[change.start]
		if before := origins[change.start-1]; change.start == change.end && from.edit < 0 && before.edit >= 0 {
			from = origin{before.edit, before.offset + 1}
		}
		width := change.end - change.start
		if from.edit >= 0 {
			e := &d.edits[from.edit]
			e.text = e.text[:from.offset] + change.text + e.text[from.offset+width:]
		} else if e := (edit{start: from.offset, end: from.offset + width, text: change.text}); wasClean && !d.clashes(e) {
			d.edits = append(d.edits, e)
		}
	}
	d.normalize()
}

func continuesDepth(n ast.Node) bool {
	switch n.(type) {
	case *ast.CompositeLit, *ast.KeyValueExpr, *ast.FuncLit:
		return false
	}
	_, ok := n.(ast.Expr)
	return ok
}

// spacingChanges returns the single spaces that gofmt adds to or removes from an expression.
func spacingChanges(context, expr string) (changes []edit) {
	formatted, err := format.Source([]byte(context + expr))
	want, ok := strings.CutPrefix(string(formatted), context)
	if err != nil || !ok {
		return nil
	}
	gap := func(s string) string { return s[:len(s)-len(strings.TrimLeft(s, " \t\r\n"))] }
	for i := 0; i < len(expr); {
		have, wanted := gap(expr[i:]), gap(want)
		if have != wanted && have+wanted == " " && i > 0 {
			changes = append(changes, edit{start: i, end: i + len(have), text: wanted})
		}
		i, want = i+len(have), want[len(wanted):]
		if i == len(expr) || want == "" || expr[i] != want[0] {
			break
		}
		i, want = i+1, want[1:]
	}
	return changes
}
