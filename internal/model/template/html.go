package template

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A context is a position in a page. In the examples, § marks it.
type context struct {
	state   state
	element string // whose tag or raw text this is
	attr    string // whose name or value this is
	quote   byte   // that ends the value; 0 if white space does
	urlPart urlPart
}

type state uint8

const (
	inText      state = iota // <p>§
	inTag                    // <a §
	afterName                // <a href§
	beforeValue              // <a href=§
	inValue                  // <a href="§
	inRawText                // <script>§
	inComment                // <!-- §
)

// A urlPart is what html/template knows of a position in a URL. Only constant text counts, and only '?' and '#'.
type urlPart uint8

const (
	urlStart    urlPart = iota // href="§ or href="{{.Base}}§
	beforeQuery                // href="/users/§ or href="{{.Base}}&q=§
	afterQuery                 // href="/users?q=§ or href="#§
)

var (
	nameBytes   = shape.Alphanumeric.With("-_:.@")
	spaces      = shape.SetOf(" \t\r\n\f")
	endsWord    = spaces.With("\"'`<>")
	rawElements = []string{"script", "style", "textarea", "title"}
	// linkAttrs are the attributes that html/template takes for URLs by their whole name.
	linkAttrs = strings.Fields("action archive background cite classid codebase data formaction href icon longdesc manifest poster profile src usemap xmlns")
	// requestAttrs hold a URL that htmx requests. html/template does not know them.
	requestAttrs = strings.Fields("hx-get hx-post hx-put hx-patch hx-delete")
)

// attrName returns the name by which html/template judges the attribute: "href" for data-href and xlink:href.
func (c context) attrName() string {
	name, custom := strings.CutPrefix(c.attr, "data-")
	if prefix, local, ok := strings.Cut(name, ":"); ok && !custom {
		if name = local; prefix == "xmlns" {
			return prefix
		}
	}
	return name
}

// escapesAsURL reports whether html/template takes the position for one in a URL.
func (c context) escapesAsURL() bool {
	if c.state != inValue {
		return false
	}
	name := c.attrName()
	if strings.HasPrefix(name, "on") || name == "srcset" || name == "srcdoc" || name == "srclang" {
		return false
	}
	return slices.Contains(linkAttrs, name) || strings.Contains(name, "src") || strings.Contains(name, "uri") || strings.Contains(name, "url")
}

// inLink reports whether the position is in an attribute whose whole value is one URL.
func (c context) inLink() bool {
	return c.escapesAsURL() || c.state == inValue && slices.Contains(requestAttrs, c.attrName())
}

// isReadAsWritten reports whether a URL at the position goes to a person or to the browser, and not to a script.
func (c context) isReadAsWritten() bool {
	return c.state == inText || c.state == inValue && (slices.Contains(linkAttrs, c.attr) || slices.Contains(requestAttrs, c.attr))
}

// inWords reports whether the position is in text that may have URLs among its words.
// Styles and srcset are left out, in which html/template has rules of its own.
func (c context) inWords() bool {
	return c.state == inText || c.state == inRawText && c.element != "style" || c.state == inValue && c.attrName() != "style" && c.attrName() != "srcset"
}

// step reads from the start of some text. It returns the context after n bytes, and whether those can be part of a URL.
func (c context) step(text string) (after context, n int, inURL bool) {
	b := text[0]
	switch c.state {
	case inText:
		if strings.HasPrefix(text, "<!--") {
			return context{state: inComment}, len("<!--"), false
		}
		if name := tagName(text); name != "" {
			return context{state: inTag, element: name}, len("<" + name), false
		}
	case inRawText:
		if end := "</" + c.element; b == '<' && strings.EqualFold(text[:min(len(text), len(end))], end) {
			return context{}, len(end), false
		}
	case inComment:
		if strings.HasPrefix(text, "-->") {
			return context{}, len("-->"), false
		}
	case inTag, afterName:
		return c.stepTag(text)
	case beforeValue:
		if b == '"' || b == '\'' {
			c.state, c.quote = inValue, b
		} else if !spaces.Has(b) {
			return c.atAction().step(text)
		}
		return c, 1, false
	case inValue:
		return c.stepValue(text)
	}
	return c, runLength(text), c.inWords() && !endsWord.Has(b)
}

func (c context) stepTag(text string) (after context, n int, inURL bool) {
	for n < len(text) && nameBytes.Has(text[n]) {
		n++
	}
	switch {
	case n > 0:
		c.state, c.attr = afterName, strings.ToLower(text[:n])
	case text[0] == '>' && slices.Contains(rawElements, c.element):
		c = context{state: inRawText, element: c.element}
	case text[0] == '>':
		c = context{}
	case text[0] == '=':
		c.state = beforeValue
	}
	return c, max(n, 1), false
}

func (c context) stepValue(text string) (after context, n int, inURL bool) {
	switch b := text[0]; {
	case c.quote != 0 && b == c.quote, c.quote == 0 && (spaces.Has(b) || b == '>'):
		c = context{state: inTag, element: c.element}
		if b == '>' {
			return c.stepTag(text)
		}
		return c, 1, false
	case !c.inLink():
		return c, runLength(text), c.inWords() && !endsWord.Has(b)
	case spaces.Has(b):
		return c, 1, b == ' ' && c.urlPart != urlStart
	case entityAt(text) != "":
		c.urlPart = max(c.urlPart, beforeQuery)
		return c, len(entityAt(text)), true
	case b == '?' || b == '#':
		c.urlPart = afterQuery
	}
	c.urlPart = max(c.urlPart, beforeQuery)
	return c, runLength(text), true
}

// runLength returns the length of the letters and digits, or of the white space, that text starts with, and at least 1.
// No context changes inside such a run, so it is read in one step.
func runLength(text string) (n int) {
	alike := &shape.Alphanumeric
	if spaces.Has(text[0]) {
		alike = &spaces
	}
	for n < len(text) && alike.Has(text[n]) {
		n++
	}
	return max(n, 1)
}

// atAction returns the context in which an action prints: after "href=", it starts a value with no quotes.
func (c context) atAction() context {
	switch c.state {
	case beforeValue:
		c.state = inValue
	case afterName:
		c.state, c.attr = inTag, ""
	}
	return c
}

// tagName returns the name of the start tag that text begins with, or "". "<https://example.com>" is none.
func tagName(text string) string {
	n := 1
	for text[0] == '<' && n < len(text) && (shape.Alphanumeric.Has(text[n]) || text[n] == '-') {
		n++
	}
	if n == 1 || shape.Digits.Has(text[1]) || text[1] == '-' || strings.HasPrefix(text[n:], "://") {
		return ""
	}
	return strings.ToLower(text[1:n])
}

var numericEntity = shape.LazyRegexp(`^&#(\d{1,7}|[xX][0-9a-fA-F]{1,6});`)

// entityAt returns the reference such as "&#43;" that text starts with, or "". Its '#' starts no fragment.
func entityAt(text string) string {
	if !strings.HasPrefix(text, "&#") {
		return ""
	}
	return numericEntity().FindString(text[:min(len(text), len("&#x10FFFF;"))])
}
