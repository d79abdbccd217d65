package directive

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A Problem is a malformed directive.
type Problem struct {
	Comment *ast.Comment
	Err     error
}

// A Set holds the directives of a package.
type Set struct {
	Escaped  map[types.Object]string // the part for which each is encoded
	Problems []Problem
	ignores  map[*token.File][]ignore
	fset     *token.FileSet
}

type ignore struct {
	from, to int // lines
	rules    []string
}

// Scan collects the directives in the files. The ids are those of all rules.
func Scan(fset *token.FileSet, files []*ast.File, info *types.Info, ids []string) *Set {
	set := &Set{Escaped: map[types.Object]string{}, ignores: map[*token.File][]ignore{}, fset: fset}
	for _, file := range files {
		var lines *layout
		for _, group := range file.Comments {
			for _, comment := range group.List {
				d, err := Parse(comment.Text)
				if d.Kind != None {
					if lines == nil {
						lines = newLayout(fset.File(file.FileStart), file)
					}
					err = set.add(d, lines.subject(comment, group), lines, comment, info, ids)
				}
				if err != nil {
					set.Problems = append(set.Problems, Problem{comment, err})
				}
			}
		}
	}
	return set
}

func (s *Set) add(d Directive, subject []ast.Node, lines *layout, comment *ast.Comment, info *types.Info, ids []string) error {
	if d.Kind == Escaped {
		declared := declaredBy(subject, comment)
		if len(declared) == 0 {
			return errors.New("//urllint:escaped must stand on a function, parameter, field, variable or type")
		}
		for _, name := range declared {
			s.Escaped[info.Defs[name]] = d.Part
		}
		return nil
	}
	for _, rule := range d.Rules {
		if !slices.Contains(ids, rule) {
			return fmt.Errorf("//urllint:ignore names the unknown rule %q", rule)
		}
	}
	line := lines.line(comment.Pos())
	span := ignore{line, line, d.Rules}
	if len(subject) > 0 {
		span.from, span.to = lines.line(subject[0].Pos()), lines.line(subject[0].End())
	}
	s.ignores[lines.file] = append(s.ignores[lines.file], span)
	return nil
}

// Ignores reports whether a directive silences the rule at pos.
func (s *Set) Ignores(rule string, pos token.Pos) bool {
	if len(s.ignores) == 0 {
		return false
	}
	file := s.fset.File(pos)
	line := file.PositionFor(pos, false).Line
	return slices.ContainsFunc(s.ignores[file], func(span ignore) bool {
		return span.from <= line && line <= span.to && (span.rules == nil || slices.Contains(span.rules, rule))
	})
}

// declaredBy returns the names that a comment on the nodes' line declares.
// Within a line, it belongs to the last field that starts before it.
func declaredBy(nodes []ast.Node, comment *ast.Comment) []*ast.Ident {
	var declared []*ast.Ident
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.Field:
			if declared == nil || comment.Text[1] == '*' && n.Pos() < comment.Pos() {
				declared = n.Names
			}
		case *ast.FuncDecl:
			if comment.Text[1] == '/' {
				return []*ast.Ident{n.Name}
			}
		case *ast.TypeSpec:
			if _, fields := n.Type.(*ast.StructType); !fields {
				return []*ast.Ident{n.Name}
			}
		case *ast.ValueSpec:
			return n.Names
		}
	}
	return declared
}
