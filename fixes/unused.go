package fixes

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// drops counts the reads of imports and local variables that the edits remove.
func (d *draft) drops() map[types.Object]int {
	dropped := map[types.Object]int{}
	for _, e := range d.edits {
		for _, use := range d.imports.usesBetween(e.start, e.end) {
			if !d.emits[use.obj] {
				dropped[use.obj]++
			}
		}
	}
	return dropped
}

// keepsUsed reports whether every import and local variable is still used in any subset of the fixes.
func (d *draft) keepsUsed(dropped map[types.Object]int) bool {
	objects := slices.SortedFunc(maps.Keys(dropped), func(a, b types.Object) int { return cmp.Compare(a.Pos(), b.Pos()) })
	for _, obj := range objects {
		if d.dropped[obj]+dropped[obj] < d.imports.reads[obj] {
			continue
		}
		spec := d.imports.specOf(obj)
		switch {
		case spec == nil && (d.removes(obj.Pos()) || d.isParameter(obj)):
		case spec != nil && d.dropped[obj] == 0 && !spec.pinned:
			d.deletes = append(d.deletes, spec)
		case d.keepers && d.keep(obj, spec):
			dropped[obj]--
		default:
			return false
		}
	}
	return d.normalize()
}

func (d *draft) removes(pos token.Pos) bool {
	at := d.offset(pos)
	return slices.ContainsFunc(d.edits, func(e edit) bool { return e.start <= at && at < e.end })
}

func (f *file) isParameter(obj types.Object) bool {
	refs := f.Refs.Of(obj)
	if len(refs) == 0 {
		return false
	}
	_, ok := refs[0].Parent.(*ast.Field)
	return ok
}

// keep adds a blank use of an import or a local variable.
func (d *draft) keep(obj types.Object, spec *importSpec) bool {
	if spec != nil {
		if spec.member == "" {
			return false
		}
		d.replaceAt(len(d.src), len(d.src), "\nvar _ = "+spec.member+"\n")
		return !d.clashes(d.edits[len(d.edits)-1])
	}
	stmt := d.statement(d.Expr)
	if stmt == nil || d.resolves(obj.Name(), stmt.Pos()) != obj {
		return false
	}
	d.replace(stmt.Pos(), stmt.Pos(), "_ = "+obj.Name()+"\n"+d.indentation(stmt.Pos()))
	return !d.clashes(d.edits[len(d.edits)-1])
}
