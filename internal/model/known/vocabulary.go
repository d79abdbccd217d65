package known

import (
	"net/url"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/shape"
)

// What values hold.
var (
	// URL is an encoded URL.
	URL = shape.Content{Bytes: shape.AllBytes.Minus(shape.SetOf(" ")), Traits: shape.TraitsOf(shape.Unconstrained, shape.WholeURL)}
	// EncodedQuery is what Values.Encode returns.
	EncodedQuery = shape.Content{Bytes: shape.Alphanumeric.With("&="), Traits: shape.TraitsOf(shape.WholeQuery)}
	// Float is a number in a format that can have an exponent.
	Float = limited("+-.", "a float with an exponent")

	decoded     = unknown(shape.Decoded)
	requestPath = unknown(shape.Decoded, shape.RequestPath, shape.Segments)
	routeValue  = unknown(shape.Decoded, shape.RequestPath|shape.RouteValue)
	escapedPath = shape.Content{Bytes: pathBytes, Traits: shape.TraitsOf(shape.Escaped|shape.NotQuery, shape.PathOnly|shape.Segments)}
	requestURI  = shape.Content{Bytes: URL.Bytes, Traits: URL.With(shape.RequestURI), Source: "RequestURI"}
	word        = limited("-._", "")
	address     = limited("-._:[]", "")

	pathBytes = shape.KeptBy(func(s string) string { return (&url.URL{Path: s}).EscapedPath() })
)

// The escapers.
var (
	// QueryEscape is url.QueryEscape.
	QueryEscape = escaper(url.QueryEscape, "url.QueryEscape")
	// PathEscape is url.PathEscape.
	PathEscape = escaper(url.PathEscape, "url.PathEscape")
	// Modes are the Escape methods of encodingrules, by mode.
	Modes = [...]shape.Transform{
		encodingrules.Component: escaper(encodingrules.Component.Escape, "Component.Escape"),
		encodingrules.Form:      escaper(encodingrules.Form.Escape, "Form.Escape"),
		encodingrules.Strict:    escaper(encodingrules.Strict.Escape, "Strict.Escape"),
	}
)

// Functions that keep a string's bytes.
var (
	// Trim keeps the text, apart from its ends or its case.
	Trim = shape.Transform{Keeps: shape.AllBytes, InPlace: true}
	// Cut returns some part of the text.
	Cut = shape.Transform{
		Keeps:  shape.AllBytes,
		Clears: shape.TraitsOf(shape.Decoded, shape.OSSeparated|shape.SetByImporters, shape.WholeURL|shape.FromURLType|shape.WholeQuery|shape.PathOnly|shape.Segments),
	}
)

func unknown(traits ...shape.Trait) shape.Content {
	return shape.Content{Bytes: shape.AllBytes, Traits: shape.TraitsOf(traits...).With(shape.Unconstrained)}
}

// limited is text of letters, digits and the given bytes.
func limited(bytes, source string) shape.Content {
	return shape.Content{Bytes: shape.Alphanumeric.With(bytes), Source: source}
}

// escaper describes an escaping function by running it.
func escaper(escape func(string) string, name string) shape.Transform {
	t := shape.Transform{Keeps: shape.KeptBy(escape), Adds: shape.Alphanumeric, Marks: shape.Escaped, Clears: shape.AllTraits.Without(shape.FoldSorted), Source: name}
	if escape(" ") == "+" {
		t.Marks |= shape.PlusForSpace
	}
	return t
}

// with returns t, also giving its result the traits.
func with(t shape.Transform, source string, traits ...shape.Trait) shape.Transform {
	t.Sets = t.Sets.With(traits...)
	t.Source = source
	return t
}

// methods returns the names of each method of each type.
func methods(types, names string) string {
	var list strings.Builder
	for owner := range strings.FieldsSeq(types) {
		for name := range strings.FieldsSeq(names) {
			list.WriteString(" " + owner + "." + name + " ")
		}
	}
	return list.String()
}

// The entries that most rows have.

func op(o Op, from int) Entry { return Entry{Op: o, From: from} }

func yields(c shape.Content) Entry { return Entry{Yields: &c} }

func maps(from int, t shape.Transform) Entry { return Entry{Maps: &t, From: from} }

func escapes(from int, t shape.Transform) Entry { return maps(from, t).and(from, shape.Value) }

func takes(index int, sink shape.Sink) Entry { return Entry{}.and(index, sink) }

// base adds that the result is the last element of a path.
func (e Entry) base() Entry {
	e.Base = true
	return e
}

func (e Entry) since(version string) Entry {
	e.Since = version
	return e
}

func (e Entry) readBy(reader string) Entry {
	e.Reader = reader
	return e
}

func (e Entry) into(into Into) Entry {
	e.Into = into
	return e
}

// and adds that an argument ends up in a sink.
func (e Entry) and(index int, sink shape.Sink) Entry {
	e.Args = append(e.Args, Arg{index, sink})
	return e
}
