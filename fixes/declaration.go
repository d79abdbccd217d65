package fixes

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"

	"github.com/urllint/urllint/internal/model/refs"
)

// A declaration is the index of a top-level declaration. Only those that a fix asks about are read.
type declaration struct {
	reads  []read         // in source order
	scopes []*types.Scope // by where they start
}

// A read is a mention of something that must not be left unused: an import or a local variable.
type read struct {
	pos token.Pos
	obj types.Object
}

func (f *file) declaration(decl ast.Decl) declaration {
	index, ok := f.declarations[decl]
	if ok {
		return index
	}
	ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			if obj := f.readBy(n, stack[len(stack)-1]); obj != nil {
				index.reads = append(index.reads, read{n.Pos(), obj})
				f.readCounts[obj]++
			}
		case ast.Stmt, *ast.FuncType, *ast.TypeSpec:
			if scope := f.info.Scopes[n]; scope != nil {
				index.scopes = append(index.scopes, scope)
			}
		}
		return true
	})
	slices.SortStableFunc(index.scopes, func(a, b *types.Scope) int { return cmp.Compare(a.Pos(), b.Pos()) })
	f.declarations[decl] = index
	return index
}

// readBy returns the import or local variable that an identifier reads, or nil.
func (f *file) readBy(id *ast.Ident, parent ast.Node) types.Object {
	if refs.IsSelected(id, parent) {
		return nil
	}
	switch obj := f.imports.owner(f.info.Uses[id]).(type) {
	case *types.PkgName:
		f.imports.noteMember(obj, id, parent)
		return obj
	case *types.Var:
		assign, _ := parent.(*ast.AssignStmt)
		if assigned := assign != nil && id.Pos() < assign.TokPos; !assigned && refs.IsLocal(obj) && !isParameter(obj) {
			return obj
		}
	}
	return nil
}

// declarationAt returns the declaration at or after pos.
func (f *file) declarationAt(pos token.Pos) declaration {
	if decl := f.refs.Decl(pos); decl != nil {
		return f.declaration(decl)
	}
	return declaration{}
}

// readsIn returns the reads that an edit removes.
func (f *file) readsIn(e edit) []read {
	if e.inserts() {
		return nil
	}
	all := f.declarationAt(f.tokens.Pos(e.start)).reads
	at := func(offset int) int {
		return sort.Search(len(all), func(i int) bool { return all[i].pos >= f.tokens.Pos(offset) })
	}
	return all[at(e.start):at(e.end)]
}

// readMoreThan reports whether the file has more than n reads of what one of its reads names. It looks no further than it must.
func (f *file) readMoreThan(obj types.Object, n int) bool {
	if _, imported := obj.(*types.PkgName); imported {
		for ; f.readCounts[obj] <= n && len(f.uncounted) > 0; f.uncounted = f.uncounted[1:] {
			f.declaration(f.uncounted[0])
		}
	}
	return f.readCounts[obj] > n
}
