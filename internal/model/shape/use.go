package shape

import "go/ast"

// A URLField is a field of url.URL that changes what its sink means.
type URLField uint8

const (
	OtherField    URLField = iota
	OpaqueField            // u.Opaque = s, which is sent as it is
	RawPathField           // u.RawPath = s
	FragmentField          // u.Fragment = s
)

// A Use is a string that reaches a destination.
type Use struct {
	Shape      *Shape
	Sink       Sink
	Scheme     string   // of the URL that a Query belongs to; the driver that gets a data source name; known.Cookie
	Key        string   // names the destination
	Field      URLField // in which it is stored
	ToSigner   bool     // it is passed to a function that is named as one that signs
	Decoder    string   // for a decoding in a callee, as in "url.PathUnescape in clean"
	Calls      int      // through which it has been repeated
	Node       ast.Node // the call or statement that consumes it; nil if that is in a callee
	InQuery    bool     // a Value that is added to a URL's query under Key
	KeepsPairs bool     // a Value whose '&' and '=' stay, so that a query is not carried as one value
	OwnRoute   bool     // a Value in the URL of a route that this program serves
	InTemplate bool     // a template writes it
	Func       *Func
}

// Concerns reports whether the use says anything about an operand or a literal. A test says nothing about other code.
func (u *Use) Concerns(s *Shape) bool {
	if s.Operand != nil {
		return !u.Func.Test || s.Operand.Site.Func.Test
	}
	return s.Literal != nil && (!u.Func.Test || s.Literal.Func.Test)
}
