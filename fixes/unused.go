package fixes

import (
	"cmp"
	"go/ast"
	"go/types"
	"maps"
	"slices"
)

// drops counts the reads of imports and local variables that the edits remove.
func (d *draft) drops() map[types.Object]int {
	dropped := map[types.Object]int{}
	for _, e := range d.edits {
		for _, read := range d.readsIn(e) {
			if !slices.Contains(d.mentions, read.obj) {
				dropped[read.obj]++
			}
		}
	}
	return dropped
}

// keepAllUsed sees to it that no subset of the fixes leaves an import or a local variable unused.
// It returns the reads that the draft removes.
func (d *draft) keepAllUsed() (dropped map[types.Object]int, ok bool) {
	dropped = d.drops()
	objects := slices.SortedFunc(maps.Keys(dropped), func(a, b types.Object) int { return cmp.Compare(a.Pos(), b.Pos()) })
	for _, obj := range objects {
		if d.readMoreThan(obj, d.dropped[obj]+dropped[obj]) {
			continue
		}
		spec, holdsAll := d.imports.specOf(obj), d.dropped[obj] == 0
		switch {
		case spec == nil && d.removesWrites(obj):
		case spec == nil && holdsAll && d.removeConstant(obj):
		case spec != nil && holdsAll && !spec.pinned:
			d.deletes = append(d.deletes, spec)
		case d.lastResort && d.keep(obj, spec):
			dropped[obj]--
		default:
			return nil, false
		}
	}
	return dropped, true
}

// removeConstant deletes a variable that only ever holds one literal, and reports whether it is one.
func (d *draft) removeConstant(v types.Object) bool {
	writes := d.writes(v)
	if len(writes) != 1 {
		return false
	}
	stmt := d.statement(writes[0])
	_, literal := d.assignedTo(writes[0]).(*ast.BasicLit)
	return literal && d.onlyAssigns(stmt, v) && d.remove(stmt)
}

// removesWrites reports whether this fix and those chosen so far remove every assignment to v.
func (d *draft) removesWrites(v types.Object) bool {
	for _, id := range d.writes(v) {
		if name := d.span(id); !slices.ContainsFunc(d.edits, name.overlaps) && !d.taken.clashes(name) {
			return false
		}
	}
	return true
}

// keep adds a blank use of an import or a local variable.
func (d *draft) keep(obj types.Object, spec *importSpec) bool {
	if spec != nil {
		if spec.member == "" {
			return false
		}
		d.replaceAt(len(d.src), len(d.src), "\nvar _ = "+spec.member+"\n")
		return true
	}
	stmt := d.lineStatement(d.Expr)
	if stmt == nil || d.resolves(obj.Name(), stmt.Pos()) != obj || !d.staysDeclared(obj) {
		return false
	}
	d.insertBefore(stmt, "_ = "+obj.Name())
	return true
}
