package shape

import "go/ast"

// A Trait is something that a value already is.
type Trait uint32

const (
	Unknown       Trait = 1 << iota // nothing limits what it holds
	Escaped                         // holds percent escapes that an escaper wrote
	PlusForSpace                    // a space in it is written as '+'
	Trusted                         // presumed fit for any part, without proof
	Spelled                         // constant text with a '%XX' or '+' that may be encoding
	PassedEscaped                   // a parameter or field that receives escaped text somewhere
	Decoded                         // taken out of a URL and decoded
	RequestPath                     // from the path of an incoming request
	MaybeRaw                        // though a setting can leave it encoded
	RouteValue                      // a wildcard of a router's pattern
	FilePath                        // names a file
	Climbs                          // which may start with ".."
	OSSeparated                     // joined with the operating system's separator
	Segments                        // several path segments
	WholeQuery                      // an encoded query
	WholeURL                        // an encoded URL or reference
	PathOnly                        // the encoded path of a URL, without its query
	RequestURI                      // the encoded path of a request, with its query
	FromURLType                     // written by url.URL, so with a scheme as a rule
	NotQuery                        // encoded text of a part in which '+' is a plus
	TakesRaw                        // a parameter that is given constants which no URL can hold
	Public                          // a parameter or field that other modules set
	FoldSorted                      // from a list that is sorted without regard to case
	AddsQuery                       // stands for the query that a URL type writes
	AddsFragment                    // stands for the fragment that a URL type writes
)

// certain are the traits that a union keeps only if all its unknown members have them.
const certain = Decoded | NotQuery | PathOnly

// Content is what a value can hold.
type Content struct {
	Bytes  Set // data bytes; the '%' and '+' that an escaper wrote are traits
	Traits Trait
	Source string // what made it, as in "standard base64"
	From   string // the function in which that happened
}

// Is reports whether the content has one of the traits.
func (c Content) Is(traits Trait) bool { return c.Traits&traits != 0 }

// IsDecodedPath reports whether the content is the decoded path of a URL.
func (c Content) IsDecodedPath() bool { return c.Is(Decoded) && c.Is(Segments) }

// Union returns the content of a value that is made of c or d.
func (c Content) Union(d Content) Content {
	traits := c.Traits | d.Traits
	if c.Is(Unknown) {
		traits &^= certain &^ c.Traits
	}
	if d.Is(Unknown) {
		traits &^= certain &^ d.Traits
	}
	if c.Is(Unknown) && d.Is(Unknown) && (c.Source == "") != (d.Source == "") {
		c.Source, c.From = "", "" // what made one says nothing of the other
	} else if c.Source == "" || d.Source != "" && !d.Bytes.Within(c.Bytes) {
		c.Source, c.From = d.Source, d.From
	}
	c.Bytes, c.Traits = c.Bytes.Union(d.Bytes), traits
	return c
}

// A Transform is a function from string to string, known by what it does to each byte.
type Transform struct {
	Keeps   Set   // bytes that pass unchanged
	Adds    Set   // bytes that replace the others
	Marks   Trait // gained when a byte is replaced
	Sets    Trait // always gained
	Clears  Trait
	Vouches bool // if the result is unknown, it is presumed escaped
	InPlace bool // the text keeps its order and delimiters, as under TrimSpace
	Source  string
	From    string
	Call    *ast.CallExpr // where it is applied; nil in another package
	Arg     ast.Expr      // its input there
}

// Escapes reports whether the transform writes percent escapes.
func (t *Transform) Escapes() bool { return t.Marks&(Escaped|PlusForSpace) != 0 }

// Apply returns what the transform makes of c.
func (t *Transform) Apply(c Content) Content {
	if t.Vouches && c.Is(Unknown) {
		return Fit.profile.Content
	}
	out := Content{c.Bytes.Intersect(t.Keeps), c.Traits&^t.Clears | t.Sets, c.Source, c.From}
	if !c.Bytes.Within(t.Keeps) || t.Escapes() && c.Is(Escaped|PlusForSpace|Spelled) {
		out.Bytes = out.Bytes.Union(t.Adds)
		out.Traits |= t.Marks
		if !c.Bytes.Has(' ') {
			out.Traits &^= t.Marks & PlusForSpace
		}
	}
	if c.IsDecodedPath() && t.Keeps == AllBytes {
		out.Traits |= Decoded // a segment is as decoded as its path, where a piece of a value may have an encoding of its own
	}
	if c.Is(WholeURL|WholeQuery) && !out.Is(WholeURL|WholeQuery|Decoded) && !t.Escapes() {
		out.Traits |= Trusted // a piece of a URL or a query is encoded as that is
	}
	if t.Source != "" || t.Sets&Decoded != 0 {
		out.Source, out.From = t.Source, t.From
	}
	return out
}
