package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"
	"strconv"

	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/refs"
)

// names knows what a file declares and reads, and the variables that its changes add.
type names struct {
	file    *types.Scope
	scopes  []*types.Scope // by where they start
	reads   []read         // in source order
	counts  map[types.Object]int
	spelled map[ast.Decl]map[string]bool
	given   map[newVariable]string
	tried   map[series]int
}

// A read is a mention of something that must not be left unused: an import or a local variable.
type read struct {
	pos token.Pos
	obj types.Object
}

type newVariable struct {
	base   string
	before ast.Stmt
}

// A series is the names q, q2, q3 and so on, within one declaration.
type series struct {
	base string
	in   ast.Decl
}

func readNames(file *ast.File, info *types.Info, imports *imports) *names {
	n := &names{file: info.Scopes[file], counts: map[types.Object]int{}, spelled: map[ast.Decl]map[string]bool{}, given: map[newVariable]string{}, tried: map[series]int{}}
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			if obj := imports.orDotImport(info.Uses[node]); isRead(obj, node, stack[len(stack)-1]) {
				n.reads = append(n.reads, read{node.Pos(), obj})
				n.counts[obj]++
			}
		case ast.Stmt, *ast.FuncType, *ast.TypeSpec:
			if scope := info.Scopes[node]; scope != nil {
				n.scopes = append(n.scopes, scope)
			}
		}
		return true
	})
	slices.SortStableFunc(n.scopes, func(a, b *types.Scope) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return n
}

// isRead reports whether an identifier uses an import or a local variable in the way that the compiler demands.
func isRead(obj types.Object, id *ast.Ident, parent ast.Node) bool {
	switch obj := obj.(type) {
	case *types.PkgName:
		return !refs.IsSelected(id, parent)
	case *types.Var:
		assign, _ := parent.(*ast.AssignStmt)
		return (assign == nil || id.Pos() > assign.TokPos) && refs.IsLocal(obj) && !syntax.IsParameter(obj)
	}
	return false
}

// lookup returns what a name means at pos, or nil. Scope.Innermost would search through all the file's functions.
func (n *names) lookup(name string, pos token.Pos) types.Object {
	scope := n.file
	if i := sort.Search(len(n.scopes), func(i int) bool { return n.scopes[i].Pos() > pos }); i > 0 {
		for scope = n.scopes[i-1]; scope != n.file && !scope.Contains(pos); {
			scope = cmp.Or(scope.Parent(), n.file)
		}
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// declares reports whether the name means something anywhere in the file.
func (n *names) declares(name string) bool {
	return n.lookup(name, token.NoPos) != nil || slices.ContainsFunc(n.scopes, func(s *types.Scope) bool { return s.Lookup(name) != nil })
}

// NamesNear returns the identifiers in the declaration that holds pos, and "goto" if it has one.
func (f *File) NamesNear(pos token.Pos) map[string]bool {
	decl := f.tree.Decl(pos)
	if f.names.spelled[decl] == nil {
		spelled := map[string]bool{}
		for n := range ast.Preorder(decl) {
			switch n := n.(type) {
			case *ast.Ident:
				spelled[n.Name] = true
			case *ast.BranchStmt:
				spelled[n.Tok.String()] = true
			}
		}
		f.names.spelled[decl] = spelled
	}
	return f.names.spelled[decl]
}

// Means reports whether the name of obj means obj at pos.
func (f *File) Means(obj types.Object, pos token.Pos) bool {
	return obj != nil && f.names.lookup(obj.Name(), pos) == obj
}

// Name returns the name of obj, which must mean obj at pos.
func (c *Change) Name(obj types.Object, pos token.Pos) string {
	if !c.File.Means(obj, pos) {
		c.Fail("")
		return "_"
	}
	c.mention(c.File.imports.orDotImport(obj))
	return obj.Name()
}

func (c *Change) mention(obj types.Object) {
	if !slices.Contains(c.mentions, obj) {
		c.mentions = append(c.mentions, obj)
	}
}

// NewVariable returns a free name for a variable that is declared before stmt. It is the same for each change that asks.
func (c *Change) NewVariable(base string, stmt ast.Stmt) string {
	names, spelled, key := c.File.names, c.File.NamesNear(stmt.Pos()), newVariable{base, stmt}
	if spelled["goto"] {
		c.Fail("a goto cannot jump over the variable that the repair needs")
	}
	for s := (series{base, c.File.tree.Decl(stmt.Pos())}); names.given[key] == ""; {
		name := base
		if names.tried[s]++; names.tried[s] > 1 {
			name += strconv.Itoa(names.tried[s])
		}
		if !spelled[name] && names.lookup(name, token.NoPos) == nil {
			names.given[key], spelled[name] = name, true
		}
	}
	return names.given[key]
}

// keepAllUsed sees to it that no subset of the changes leaves an import or a local variable unused.
func (c *Change) keepAllUsed() {
	f := c.File
	var dropped []types.Object
	c.drops = map[types.Object]int{}
	for _, e := range c.edits {
		all := f.names.reads
		for _, r := range all[sort.Search(len(all), func(i int) bool { return f.offset(all[i].pos) >= e.start }):] {
			if f.offset(r.pos) >= e.end {
				break
			}
			if slices.Contains(c.mentions, r.obj) {
				continue
			}
			if c.drops[r.obj]++; f.dropped[r.obj]+c.drops[r.obj] == f.names.counts[r.obj] {
				dropped = append(dropped, r.obj)
			}
		}
	}
	for _, obj := range dropped {
		switch spec := f.imports.specOf(obj); {
		case spec == nil && !slices.ContainsFunc(f.tree.Writes(obj), c.Keeps): // the variable goes too
		case spec != nil && f.dropped[obj] == 0 && !spec.stays:
			c.deletes = append(c.deletes, spec)
		default:
			c.addBlankUse(obj)
		}
	}
}

// Keeps reports whether neither this change nor an earlier one removes an identifier.
func (c *Change) Keeps(id *ast.Ident) bool {
	name := edit{start: c.File.offset(id.Pos()), end: c.File.offset(id.End())}
	return !slices.ContainsFunc(c.edits, name.overlaps) && !c.File.taken.clashes(name)
}

// addBlankUse keeps an import or a variable in use, as a last resort: var _ = url.PathEscape, or _ = name.
func (c *Change) addBlankUse(obj types.Object) {
	f := c.File
	c.LastResort = true
	c.drops[obj]--
	if spec := f.imports.specOf(obj); spec != nil && spec.oldFunction() != "" {
		c.edits = append(c.edits, edit{start: len(f.src), end: len(f.src), text: "\nvar _ = " + spec.oldFunction() + "\n"})
	} else if stmt := c.lineStatement(); spec == nil && stmt != nil && c.Keeps(f.tree.Writes(obj)[0]) {
		c.InsertBefore(stmt, "_ = "+c.Name(obj, stmt.Pos()))
	} else {
		c.Fail("")
	}
}
