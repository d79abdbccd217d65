package check

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/finding"
)

// record stores a pass's findings in a form that outlives its syntax trees.
func (u *unit) record(pass *analysis.Pass, returned *analyzer.Result, result *outcome) error {
	result.Findings = make([]finding.Finding, 0, len(returned.Findings))
	for _, found := range returned.Findings {
		f, err := u.convert(pass, found)
		if err != nil {
			return err
		}
		result.Findings = append(result.Findings, f)
	}
	result.Dossier, result.Templates = returned.Dossier, returned.Templates
	return nil
}

func (u *unit) convert(pass *analysis.Pass, found analyzer.Finding) (finding.Finding, error) {
	i := slices.IndexFunc(pass.Files, func(file *ast.File) bool { return file.FileStart <= found.Pos && found.Pos <= file.FileEnd })
	if i < 0 {
		return finding.Finding{}, fmt.Errorf("internal error: %q lies outside the package", found.Message)
	}
	syntax, file := pass.Files[i], pass.Fset.File(found.Pos)
	f := finding.Finding{
		Rule:     found.Category,
		Message:  found.Message,
		Severity: found.Severity,
		Span:     span(pass.Fset, found.Pos, found.End),
		Steps:    found.Steps,
		Package:  u.ID,
		File:     finding.File{Path: file.Name()},
		Start:    file.Offset(found.Pos),
		End:      file.Offset(max(found.Pos, found.End)),
		Function: declarationAt(syntax, found.Pos),
	}
	if expr := expressionAt(syntax, found.Pos); expr != nil {
		line := func(pos token.Pos) int { return file.PositionFor(pos, false).Line }
		f.LinesBefore, f.LinesAfter = line(found.Pos)-line(expr.Pos()), line(expr.End())-line(found.Pos)
	}
	if u.Module != nil {
		f.ModuleDir = u.Module.Dir
	} else if goMod := u.run.Env.GOMOD; goMod != "" && !u.Standard { // files named on their own
		f.ModuleDir = filepath.Dir(goMod)
	}
	if found.Template != nil {
		moveToTemplate(&f, found)
		return f, nil
	}
	var err error
	if f.Fix, err = convertFix(found.Fix, syntax, file); err != nil {
		return f, err
	}
	if f.Fix != nil {
		f.Fix.Assumes, f.Fix.NeedsCopy = found.Assumes, found.NeedsCopy
	}
	if f.Alternative, err = convertFix(found.Alternative, syntax, file); err != nil {
		return f, err
	}

	if !slices.Contains(u.GoFiles, f.File.Path) {
		return f, u.traceThroughCgo(&f, pass.Fset.Position(syntax.Package).Filename)
	}
	f.File.Sum = u.run.stamps[f.File.Path]().sum
	if ast.IsGenerated(syntax) {
		f.Withhold("the file is generated")
	}
	return f, nil
}

func convertFix(suggested *analysis.SuggestedFix, syntax *ast.File, file *token.File) (*finding.Fix, error) {
	if suggested == nil {
		return nil, nil
	}
	fix := &finding.Fix{Message: suggested.Message}
	for _, edit := range suggested.TextEdits {
		end := cmp.Or(edit.End, edit.Pos)
		if edit.Pos < syntax.FileStart || end < edit.Pos || syntax.FileEnd < end {
			return nil, fmt.Errorf("internal error: a fix in %s reaches outside that file", file.Name())
		}
		fix.Edits = append(fix.Edits, finding.Edit{Start: file.Offset(edit.Pos), End: file.Offset(end), New: string(edit.NewText), Import: amongImports(syntax, end)})
	}
	return fix, nil
}

// traceThroughCgo moves a finding from cgo's output to the file that cgo read.
func (u *unit) traceThroughCgo(f *finding.Finding, original string) error {
	text, err := u.run.read(original)
	if err != nil {
		return err
	}
	source := finding.NewSource(text)
	f.File = finding.File{Path: original, Sum: cache.Sum(text)}
	f.Start = source.Offset(f.From.Line, f.From.Column)
	f.End = max(f.Start, source.Offset(f.To.Line, f.To.Column))
	f.Withhold("the file uses cgo")
	return nil
}

func span(fset *token.FileSet, pos, end token.Pos) finding.Span {
	position := func(pos token.Pos) token.Position {
		p := fset.Position(pos)
		if p.Column == 0 { // after a //line directive without a column
			p.Column = fset.PositionFor(pos, false).Column
		}
		return p
	}
	return finding.Span{From: position(pos), To: position(max(pos, end))}
}

// firstEndingAfter returns the node of a list that is around pos or else follows it, or nil.
func firstEndingAfter[N ast.Node](list []N, pos token.Pos) ast.Node {
	if i := sort.Search(len(list), func(i int) bool { return pos < list[i].End() }); i < len(list) {
		return list[i]
	}
	return nil
}

// declarationAt names the package-level declaration around pos.
func declarationAt(file *ast.File, pos token.Pos) string {
	switch decl := firstEndingAfter(file.Decls, pos).(type) {
	case *ast.FuncDecl:
		if decl.Recv.NumFields() == 0 {
			return decl.Name.Name
		}
		return strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*") + "." + decl.Name.Name
	case *ast.GenDecl:
		if value, ok := firstEndingAfter(decl.Specs, pos).(*ast.ValueSpec); ok {
			return value.Names[0].Name
		}
	}
	return ""
}

// expressionAt returns the outermost operation or call around pos, within one statement or element of a literal.
func expressionAt(file *ast.File, pos token.Pos) (expr ast.Node) {
	var visit func(ast.Node) bool
	only := func(child ast.Node) bool { // of a list, which may be long
		if child != nil {
			ast.Inspect(child, visit)
		}
		return false
	}
	visit = func(n ast.Node) bool {
		if n == nil || pos < n.Pos() || n.End() <= pos {
			return false
		}
		switch n := n.(type) {
		case *ast.BinaryExpr, *ast.CallExpr:
			expr = cmp.Or(expr, n)
		case *ast.GenDecl:
			return only(firstEndingAfter(n.Specs, pos))
		case *ast.BlockStmt:
			expr = nil
			return only(firstEndingAfter(n.List, pos))
		case *ast.CompositeLit:
			expr = nil
			return only(firstEndingAfter(n.Elts, pos))
		case ast.Stmt:
			expr = nil
		}
		return true
	}
	only(firstEndingAfter(file.Decls, pos))
	return expr
}

// amongImports reports whether only imports are declared before pos.
func amongImports(file *ast.File, pos token.Pos) bool {
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); !ok || group.Tok != token.IMPORT {
			return pos <= decl.Pos()
		}
	}
	return true
}
