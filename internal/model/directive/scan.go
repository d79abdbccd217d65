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
	Takes    map[types.Object]Input  // what each parameter takes
	Problems []Problem
	ignores  []*Ignored
	fset     *token.FileSet
}

// Ignored is the code in which a comment silences rules.
type Ignored struct {
	Comment  *ast.Comment
	Rules    []string // nil for all
	file     *token.File
	from, to int // lines
	used     bool
}

// Scan collects the directives in the files. The ids are those of all rules.
func Scan(fset *token.FileSet, files []*ast.File, info *types.Info, ids []string) *Set {
	set := &Set{Escaped: map[types.Object]string{}, Takes: map[types.Object]Input{}, fset: fset}
	for _, file := range files {
		var lines *layout
		for _, group := range file.Comments {
			for _, comment := range group.List {
				d, err := Parse(comment.Text)
				if d.Kind != None && lines == nil {
					lines = newLayout(fset.File(file.FileStart), file)
				}
				switch d.Kind {
				case Ignore:
					err = set.addIgnore(d, lines.subject(comment, group), comment, lines, ids)
				case Escaped:
					err = set.addEscaped(d, lines.subject(comment, group), comment, info)
				case Takes:
					err = set.addTakes(d, lines.subject(comment, group), comment, lines, info)
				}
				if err != nil {
					set.Problems = append(set.Problems, Problem{comment, err})
				}
			}
		}
	}
	return set
}

func (s *Set) addEscaped(d Directive, subject []ast.Node, comment *ast.Comment, info *types.Info) error {
	declared := declaredBy(subject, comment)
	if len(declared) == 0 {
		return errors.New("//urllint:escaped must stand on a function, method, parameter, field, variable or type")
	}
	for _, name := range declared {
		if object := info.ObjectOf(name); object != nil {
			s.Escaped[object] = d.Part
		}
	}
	return nil
}

func (s *Set) addTakes(d Directive, subject []ast.Node, comment *ast.Comment, lines *layout, info *types.Info) error {
	var params []types.Object
	if d.Param != "" {
		if params = paramCalled(d.Param, subject, info); params == nil {
			return fmt.Errorf("//urllint:takes names %q, but stands on no function that has such a parameter", d.Param)
		}
	} else if params = lines.paramsAt(comment, subject, info); params == nil {
		return fmt.Errorf("//urllint:takes must stand on a parameter, or name one: //urllint:takes PARAM %s", d.Input)
	}
	for _, param := range params {
		s.Takes[param] = d.Input
	}
	return nil
}

func (s *Set) addIgnore(d Directive, subject []ast.Node, comment *ast.Comment, lines *layout, ids []string) error {
	for _, rule := range d.Rules {
		if !slices.Contains(ids, rule) {
			return fmt.Errorf("//urllint:ignore names the unknown rule %q", rule)
		}
	}
	var covered ast.Node = comment
	if len(subject) > 0 {
		covered = subject[0]
	}
	s.ignores = append(s.ignores, &Ignored{Comment: comment, Rules: d.Rules, file: lines.file, from: lines.line(covered.Pos()), to: lines.line(covered.End())})
	return nil
}

// Ignores reports whether a directive silences the rule at pos. Those that do then count as used.
func (s *Set) Ignores(rule string, pos token.Pos) (silenced bool) {
	if len(s.ignores) == 0 {
		return false
	}
	file := s.fset.File(pos)
	line := file.PositionFor(pos, false).Line
	for _, i := range s.ignores {
		if i.file == file && i.from <= line && line <= i.to && (i.Rules == nil || slices.Contains(i.Rules, rule)) {
			i.used, silenced = true, true
		}
	}
	return silenced
}

// Unused returns the //urllint:ignore directives that have silenced nothing so far.
func (s *Set) Unused() []*Ignored {
	return slices.DeleteFunc(slices.Clone(s.ignores), func(i *Ignored) bool { return i.used || i.Rules == nil })
}
