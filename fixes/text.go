package fixes

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// respell replaces bytes of a run's text, where its literal spells them.
func (d *draft) respell(run *parts.Run, from, to int, text string) {
	at := run.Shape.Literal
	switch {
	case at.Format:
		text = strings.ReplaceAll(text, "%", "%%")
	case shape.BadEscape(run.Shape.Text) >= 0 && !run.IsRequested() && strings.Contains(text, "%"):
		d.fail("the text may be a printf format")
	}
	if d.Layout.Verbatim(at.Lit) && !hasURLSyntax(run.Shape) && run.Part != parts.DecodedPath {
		d.fail("the text is also used outside a URL")
	}
	if slices.ContainsFunc(d.Layout.RunsOf(at.Lit), func(other *parts.Run) bool {
		return other.Shape.Literal.Format != at.Format && other.Use.Sink != shape.Stored
	}) {
		d.fail("the text is a printf format in only some of its uses")
	}
	index := func(i int) int { return d.literalOffset(at.Lit, at.Index(run.Shape.Text, run.From+i)) }
	d.replaceAt(index(from), index(to), text)
}

func (d *draft) encode(r Repair) {
	d.describe("Percent-encode the constant text")
	for _, i := range r.Offsets {
		d.respell(r.Run, i, i+1, percent(r.Run.Text()[i]))
	}
}

func (d *draft) decode(r Repair) {
	d.describe("Write the path as decoded text")
	text := r.Run.Text()
	decoded, err := url.PathUnescape(text)
	sameSegments := strings.Count(decoded, "/") == strings.Count(text, "/")
	fitsAnyLiteral := !strings.ContainsAny(strconv.Quote(decoded), "\\`")
	if err != nil || !sameSegments || !fitsAnyLiteral || !d.onlyRunsIn(r.Run, parts.DecodedPath) {
		d.fail("an escaped slash needs RawPath beside Path")
		return
	}
	d.respell(r.Run, 0, len(text), decoded)
}

var otherSeparator = map[byte]string{'?': "&", '&': "?"}

func (d *draft) separate(r Repair) {
	run := r.Run
	if run.Delimiter == 0 {
		d.describe("Drop the '?', which the URL adds")
		d.respell(run, 0, 1, "")
		return
	}
	other := otherSeparator[run.Delimiter]
	d.describe("Write '" + other + "' before the parameter")
	end := 1
	if strings.HasPrefix(run.Shape.Text[run.From:], "&amp;") {
		end = len("&amp;")
	}
	if !d.agreed(run) {
		d.fail("other uses of the text need the separator that it has")
	}
	d.respell(run, 0, end, other)
}

func (d *draft) addSeparator(r Repair) {
	separator := "?"
	if r.Run.InQuery() {
		separator = "&"
	}
	d.describe("Write '" + separator + "' before the parameter")
	differs := func(other *parts.Run) bool {
		return other.Shape.Literal.Offset == r.Run.Shape.Literal.Offset && other.From == r.Run.From && (other.Part != r.Run.Part || (other.Ending == parts.Closed) != (r.Run.Ending == parts.Closed))
	}
	if slices.ContainsFunc(d.Layout.RunsOf(r.Run.Shape.Literal.Lit), differs) || r.Offsets[0] > 0 && r.Run.Shape.Literal.Site == nil {
		d.fail("other uses of the text may need no separator")
	}
	d.respell(r.Run, r.Offsets[0], r.Offsets[0], separator)
}

func percent(b byte) string { return fmt.Sprintf("%%%02X", b) }
