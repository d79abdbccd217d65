package form

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// encodeText escapes the bytes of constant text that are data.
//
//	"?tel=+4512345678"
//	"?tel=%2B4512345678"
func encodeText(f *Fix, r Repair) {
	f.describe("Percent-encode the constant text")
	for _, i := range r.Offsets {
		respell(f, r.Run, i, i+1, percent(r.Run.Text()[i]))
	}
}

func percent(b byte) string { return fmt.Sprintf("%%%02X", b) }

// decodeText takes the escapes out of constant text that will be escaped.
//
//	u.Path = "/my%20files"
//	u.Path = "/my files"
func decodeText(f *Fix, r Repair) {
	f.describe("Write the path as decoded text")
	text := r.Run.Text()
	decoded, err := url.PathUnescape(text)
	sameSegments := strings.Count(decoded, "/") == strings.Count(text, "/")
	fitsAnyLiteral := !strings.ContainsAny(strconv.Quote(decoded), "\\`")
	elsewhere := slices.ContainsFunc(f.Layout.RunsOf(r.Run.Shape.Literal.Lit), func(other *parts.Run) bool { return other.Part != parts.DecodedPath })
	if f.require(err == nil && sameSegments && fitsAnyLiteral && !elsewhere, "an escaped slash needs RawPath beside Path") {
		respell(f, r.Run, 0, len(text), decoded)
	}
}

var otherSeparator = map[byte]string{'?': "&", '&': "?"}

// swapSeparator writes the separator that is due, which at the start of RawQuery is none.
//
//	"/items?all=1" + "?page=2"
//	"/items?all=1" + "&page=2"
func swapSeparator(f *Fix, r Repair) {
	run, other, length := r.Run, otherSeparator[r.Run.Delimiter], 1
	if other == "" {
		f.describe("Drop the '?', which the URL adds")
	}
	f.describe("Write '" + other + "' before the parameter")
	if strings.HasPrefix(run.Shape.Text[run.From:], "&amp;") {
		length = len("&amp;")
	}
	f.require(other == "" || allUsesAgree(f, run, (*parts.Run).InQuery), "other uses of the text need the separator that it has")
	respell(f, run, 0, length, other)
}

// addSeparator writes a separator that is missing.
//
//	"?page=%dper_page=%d"
//	"?page=%d&per_page=%d"
func addSeparator(f *Fix, r Repair) {
	run, separator := r.Run, "?"
	if run.InQuery() {
		separator = "&"
	}
	f.describe("Write '" + separator + "' before the parameter")
	agree := allUsesAgree(f, run, func(other *parts.Run) bool {
		return other.Part == run.Part && (other.Ending == parts.Closed) == (run.Ending == parts.Closed)
	})
	f.require(agree && (r.Offsets[0] == 0 || run.Shape.Literal.Site != nil), "other uses of the text may need no separator")
	respell(f, run, r.Offsets[0], r.Offsets[0], separator)
}

// mendSlash leaves one '/' between two pieces of constant text.
//
//	const api = "https://example.com/v2/"
//	api + "/users"
//	api + "users"
func mendSlash(f *Fix, r Repair) {
	run := r.Run
	followsSlash := func(run *parts.Run) bool { return strings.HasSuffix(f.Layout.TextBefore(run), "/") }
	f.require(run.Shape.Literal.Site != nil && allUsesAgree(f, run, followsSlash), "other uses of the text may need it as it is")
	if followsSlash(run) {
		f.describe("Leave out the second '/'")
		f.LastResort = run.Shape.Text == "/" // an empty string is left
		respell(f, run, 0, 1, "")
	} else {
		f.describe("Write the missing '/'")
		respell(f, run, 0, 0, "/")
	}
}

// respell replaces bytes of a run's text, where its literal spells them.
func respell(f *Fix, run *parts.Run, from, to int, text string) {
	at := run.Shape.Literal
	if at.Format {
		text = strings.ReplaceAll(text, "%", "%%")
	} else if strings.Contains(text, "%") {
		f.require(shape.BadEscape(run.Shape.Text) < 0 || run.IsRequested(), "the text may be a printf format")
	}
	f.require(!slices.ContainsFunc(f.Layout.RunsOf(at.Lit), func(other *parts.Run) bool {
		return other.Shape.Literal.Format != at.Format && other.Use.Sink != shape.Stored
	}), "the text is a printf format in only some of its uses")
	if f.require(f.File.Holds(at.Lit), "the text is in another file") {
		f.Replace(f.File.InLiteral(at.Lit, indexInLiteral(run, from)), f.File.InLiteral(at.Lit, indexInLiteral(run, to)), text)
	}
}

// indexInLiteral returns where byte i of a run stands in the value of its literal.
func indexInLiteral(run *parts.Run, i int) int {
	return run.Shape.Literal.Index(run.Shape.Text, run.From+i)
}

// allUsesAgree reports whether a question has one answer in all uses that reach the place where a run starts.
func allUsesAgree(f *Fix, run *parts.Run, question func(*parts.Run) bool) bool {
	index := indexInLiteral(run, 0)
	return !slices.ContainsFunc(f.Layout.RunsOf(run.Shape.Literal.Lit), func(other *parts.Run) bool {
		return (other.Delimiter == 0) == (run.Delimiter == 0) && question(other) != question(run) && indexInLiteral(other, 0) == index
	})
}
