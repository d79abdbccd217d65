package template

import (
	"crypto/sha256"
	"go/ast"
	"go/token"
	"slices"
	"sort"
	"strconv"
	"strings"
	"text/template/parse"
	"unicode/utf8"

	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/verbs"
)

// A Source is the text of a template: a file, a string literal, or a sum of them.
type Source struct {
	Text string
	// File is nil for a literal. Its positions are those of a file set of its own.
	File *token.File
	// Sum is the digest of a file's text.
	Sum [sha256.Size]byte
	// Loader is the Go code that loads or embeds a file, or that spells the text.
	Loader ast.Node
	// GoFiles are the paths of all the Go files that load or embed a file.
	GoFiles []string
	// Loaded tells whether a call in the package is seen to parse the source.
	Loaded bool

	trees     map[string]*parse.Tree // by the names that the source defines; its own tree has the name ""
	name      string                 // of the file, or of the variable that holds the literal
	verbs     []verbs.Verb           // if the literal is a printf format
	positions []token.Pos            // of each byte, in Go code
	ends      []literalEnd
	shared    bool // not all of its uses are in sight
	extents   []extent
	families  []*family
	fn        shape.Func
}

// A literalEnd is where one of the literals of a source ends, in the text and in the Go code.
type literalEnd struct {
	offset int
	pos    token.Pos
}

// A Span is a range of bytes in a source.
type Span struct {
	Source     *Source
	Start, End int
}

func (s Span) String() string { return s.Source.Text[s.Start:s.End] }

// Range returns the positions of a span: in its source's File if that has one, and else in the Go code, where it ends
// with the literal that it starts in at the latest.
func (s Span) Range() (pos, end token.Pos) {
	source := s.Source
	if source.File != nil {
		return source.File.Pos(s.Start), source.File.Pos(s.End)
	}
	i := sort.Search(len(source.ends)-1, func(i int) bool { return s.Start < source.ends[i].offset })
	at := func(offset int) token.Pos {
		if offset >= source.ends[i].offset {
			return source.ends[i].pos
		}
		return source.positions[offset]
	}
	return at(s.Start), at(s.End)
}

// InGo returns the range of Go code that stands for a span: the span itself in a literal, and else the loader.
func (s Span) InGo() (pos, end token.Pos) {
	if s.Source.File != nil {
		return s.Source.Loader.Pos(), s.Source.Loader.End()
	}
	return s.Range()
}

func fileSource(path, text string, loader ast.Node) *Source {
	file := token.NewFileSet().AddFile(path, -1, len(text))
	file.SetLinesForContent([]byte(text))
	return &Source{Text: text, File: file, Sum: sha256.Sum256([]byte(text)), Loader: loader}
}

// appendLiteral adds the text of a string literal, and notes where each byte of it is spelled.
func (s *Source) appendLiteral(lit *ast.BasicLit, file *token.File) {
	text, _ := strconv.Unquote(lit.Value)
	pos := lit.Pos() + 1
	if lit.Value[0] == '`' { // its value lacks the carriage returns of the file
		line := file.PositionFor(pos, false).Line
		for i := range len(text) {
			if s.positions, pos = append(s.positions, pos), pos+1; text[i] == '\n' {
				line++
				pos = file.LineStart(line)
			}
		}
	} else {
		for rest := lit.Value[1:]; len(s.positions) < len(s.Text)+len(text); {
			r, multibyte, tail, _ := strconv.UnquoteChar(rest, '"')
			size := 1
			if multibyte {
				size = utf8.RuneLen(r)
			}
			for range size {
				s.positions = append(s.positions, pos)
			}
			pos, rest = pos+token.Pos(len(rest)-len(tail)), tail
		}
	}
	s.Text += text
	s.ends = append(s.ends, literalEnd{len(s.Text), pos})
}

// syntaxError matches the errors of package parse, which have a line but no column.
var syntaxError = shape.LazyRegexp(`(?s)^template: :(\d+): (.*)`)

// parse reads the source's trees. If that fails, it has none.
func (s *Source) parse(delims [2]string) *Problem {
	tree, trees := parse.New(""), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	_, err := tree.Parse(s.Text, delims[0], delims[1], trees)
	if err == nil {
		s.trees = trees
		return nil
	}
	start, message := 0, err.Error()
	if match := syntaxError().FindStringSubmatch(message); match != nil {
		line, _ := strconv.Atoi(match[1])
		for ; line > 1; line-- {
			start += strings.IndexByte(s.Text[start:], '\n') + 1
		}
		message = strings.Replace(match[2], " started at :", " started at line ", 1)
	}
	return &Problem{Span{s, start, start}, message}
}

// looksLikeGo reports whether text has an action that only Go's templates have. "{{ user.name }}" is of another language.
func looksLikeGo(text, leftDelim string) bool {
	for _, action := range strings.Split(text, leftDelim)[1:] {
		if goAction().MatchString(action[:min(len(action), 200)]) {
			return true
		}
	}
	return false
}

var goAction = shape.LazyRegexp(`^-?\s*((\w+\s+\(?)*\$?\.[A-Za-z\s}]|(define|template|block) ")`)

// Definition returns the name of the last "define" or "block" that starts before an offset, or "" if that has ended.
func (s *Source) Definition(offset int) string {
	if s.extents == nil {
		s.extents = []extent{{}}
		for name, tree := range s.trees {
			if nodes := tree.Root.Nodes; name != "" && len(nodes) > 0 {
				s.extents = append(s.extents, extent{name, int(tree.Root.Pos), lastOffset(nodes[len(nodes)-1])})
			}
		}
		slices.SortFunc(s.extents, func(a, b extent) int { return a.start - b.start })
	}
	if last := s.extents[sort.Search(len(s.extents), func(i int) bool { return offset < s.extents[i].start })-1]; offset <= last.end {
		return last.name
	}
	return ""
}

// An extent is the text of a definition.
type extent struct {
	name       string
	start, end int
}

// lastOffset returns the end of the last text or action in a node.
func lastOffset(node parse.Node) int {
	if branch := branchOf(node); branch != nil {
		for _, list := range []*parse.ListNode{branch.ElseList, branch.List} {
			if list != nil && len(list.Nodes) > 0 {
				return lastOffset(list.Nodes[len(list.Nodes)-1])
			}
		}
	}
	return int(node.Position()) + len(node.String())
}

// branchOf returns the parts of an if, a range or a with, or nil.
func branchOf(node parse.Node) *parse.BranchNode {
	switch node := node.(type) {
	case *parse.IfNode:
		return &node.BranchNode
	case *parse.RangeNode:
		return &node.BranchNode
	case *parse.WithNode:
		return &node.BranchNode
	}
	return nil
}

// spanOf returns where a command or an argument is written. Package parse keeps no ends, and gives a chain of fields
// the position of its second link.
func (s *Source) spanOf(node parse.Node) Span {
	start := int(node.Position())
	switch node := node.(type) {
	case *parse.CommandNode:
		return Span{s, start, s.spanOf(node.Args[len(node.Args)-1]).End}
	case *parse.PipeNode: // in parentheses
		end := s.spanOf(node.Cmds[len(node.Cmds)-1]).End
		return Span{s, strings.LastIndexByte(s.Text[:start], '('), end + strings.IndexByte(s.Text[end:], ')') + 1}
	case *parse.ChainNode:
		return Span{s, s.spanOf(node.Node).Start, start + len("."+strings.Join(node.Field, "."))}
	case *parse.FieldNode:
		if len(node.Ident) > 1 {
			start -= len("." + node.Ident[0])
		}
	case *parse.VariableNode:
		if len(node.Ident) > 1 {
			start -= len(node.Ident[0])
		}
	}
	return Span{s, start, start + len(node.String())}
}
