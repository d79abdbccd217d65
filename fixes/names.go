package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"sort"
	"strconv"
)

// resolves returns what a name means at pos, or nil.
func (f *file) resolves(name string, pos token.Pos) types.Object {
	_, obj := f.scopeAt(pos).LookupParent(name, pos)
	return obj
}

// scopeAt is Scope.Innermost, without its search through all the file's functions.
func (f *file) scopeAt(pos token.Pos) *types.Scope {
	scope, inner := f.scope, f.declarationAt(pos).scopes
	if i := sort.Search(len(inner), func(i int) bool { return inner[i].Pos() > pos }); i > 0 {
		for scope = inner[i-1]; scope != nil && scope != f.scope && !scope.Contains(pos); {
			scope = scope.Parent()
		}
	}
	return scope
}

// declares reports whether the name means something anywhere in the file.
func (f *file) declares(name string) bool {
	return f.resolves(name, f.syntax.Package) != nil || declaredIn(f.scope, name)
}

func declaredIn(scope *types.Scope, name string) bool {
	for child := range scope.Children() {
		if declaredIn(child, name) {
			return true
		}
	}
	return scope.Lookup(name) != nil
}

// A namespace holds the names that a new variable in one top-level declaration cannot have.
type namespace struct {
	spelled map[string]bool
	given   map[string]int // how many of name, name2, name3… are used up
	hasGoto bool
}

func (f *file) namespaceAt(pos token.Pos) *namespace {
	decl := f.refs.Decl(pos)
	if ns := f.namespaces[decl]; ns != nil {
		return ns
	}
	ns := &namespace{spelled: map[string]bool{}, given: map[string]int{}}
	ast.Inspect(decl, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			ns.spelled[n.Name] = true
		case *ast.BranchStmt:
			ns.hasGoto = ns.hasGoto || n.Tok == token.GOTO
		}
		return true
	})
	f.namespaces[decl] = ns
	return ns
}

// newVariable returns a name for a variable that is declared before stmt, and that no other code or fix there uses.
func (d *draft) newVariable(base string, stmt ast.Stmt) string {
	ns := d.namespaceAt(stmt.Pos())
	if ns.hasGoto && hasLabelAfter(d.siblings(stmt), stmt) {
		d.fail("a goto cannot jump over the variable that the repair needs")
	}
	before := ns.given[base]
	d.undo = append(d.undo, func() { ns.given[base] = before })
	for {
		name := base
		if ns.given[base]++; ns.given[base] > 1 {
			name += strconv.Itoa(ns.given[base])
		}
		if !ns.spelled[name] && d.resolves(name, d.syntax.Package) == nil {
			return name
		}
	}
}

func hasLabelAfter(list []ast.Stmt, stmt ast.Stmt) bool {
	for _, other := range list {
		if _, labelled := other.(*ast.LabeledStmt); labelled && other.Pos() >= stmt.Pos() {
			return true
		}
	}
	return false
}
