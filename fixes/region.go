package fixes

import (
	"go/parser"
	"go/printer"
	"go/token"
	"iter"
	"strings"
)

// A region is source text that gofmt lays out in the same way by itself.
type region struct {
	start, end int
	frame      *frame
	depth      int // of its indentation
}

// A frame is the text around a region that makes it a file.
type frame struct {
	wrapper
	last  string // what ends the text before, once that is formatted
	depth int    // to which it indents the region
}

var (
	declarations = &frame{wrapper{"package p\n", ""}, "p\n", 0}
	statements   = &frame{wrapper{"package p\nfunc _() {\n", "\n}"}, "{\n", 1}
	expression   = &frame{wrapper{"package p\nvar _ = ", ""}, "= ", 0}
)

// applied yields those of the sorted edits that are inside the region and overlap no earlier one.
func (r region) applied(edits []edit) iter.Seq[*edit] {
	return func(yield func(*edit) bool) {
		at := r.start
		for i, e := range edits {
			if e.start < at || e.end > r.end {
				continue
			}
			if at = e.end; !yield(&edits[i]) {
				return
			}
		}
	}
}

// preview returns a region's text after the edits.
func (f *file) preview(r region, edits []edit) string {
	var text strings.Builder
	at := r.start
	for e := range r.applied(edits) {
		text.Write(f.src[at:e.start])
		text.WriteString(e.text)
		at = e.end
	}
	text.Write(f.src[at:r.end])
	return text.String()
}

// An origin tells where a byte of new text comes from: an offset in the source, or in the text of an edit.
type origin struct {
	source int
	edit   *edit
	index  int
}

// origins returns the origin of each byte of the preview.
func (r region) origins(edits []edit) (origins []origin) {
	at := r.start
	keepUpTo := func(end int) {
		for ; at < end; at++ {
			origins = append(origins, origin{source: at})
		}
	}
	for e := range r.applied(edits) {
		keepUpTo(e.start)
		for i := range len(e.text) {
			origins = append(origins, origin{edit: e, index: i})
		}
		at = e.end
	}
	keepUpTo(r.end)
	return origins
}

const whiteSpace = " \t\r\n"

// changes returns the changes that gofmt makes to the white space between the tokens of text.
// Unless breakAfter is negative, a line ends after that byte.
func (r region) changes(text string, breakAfter int) (changes []edit) {
	input := text
	if breakAfter >= 0 {
		input = text[:breakAfter+1] + "\n" + text[breakAfter+1:]
	}
	want := r.formatted(input)
	for i := 0; ; i, want = i+1, want[1:] {
		start, rest := i, strings.TrimLeft(want, whiteSpace)
		i = len(text) - len(strings.TrimLeft(text[i:], whiteSpace))
		gap := want[:len(want)-len(rest)]
		if want = rest; i == len(text) || want == "" || text[i] != want[0] {
			return changes
		}
		if start > 0 && strings.ReplaceAll(text[start:i], "\r", "") != gap {
			changes = append(changes, edit{start: start, end: i, text: gap})
		}
	}
}

// formatted returns what starts with text as gofmt writes it, or "" if it does not parse.
// format.Source would parse it up to three times, to find out what it is.
func (r region) formatted(text string) string {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", r.frame.before+text+r.frame.after, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return ""
	}
	gofmt := printer.Config{Mode: printer.UseSpaces | printer.TabIndent, Tabwidth: 8, Indent: max(r.depth-r.frame.depth, 0)}
	var out strings.Builder
	if gofmt.Fprint(&out, fset, file) != nil {
		return ""
	}
	_, rest, _ := strings.Cut(out.String(), r.frame.last)
	return rest
}
