package shape

import (
	"go/ast"
	"go/types"
)

// A Sink is the kind of destination that a string reaches.
type Sink uint8

const (
	Elsewhere   Sink = iota // unknown: the shape decides whether it is a URL
	Shown                   // printed: a URL if it stands alone, and else a message
	Stored                  // a variable or field that only this package reads
	Link                    // parsed as a URL, or handed on as one
	Request                 // the URL of an outgoing request
	Reference               // resolved against a base URL
	PathElement             // joined to a URL's path, as encoded text
	Query                   // an encoded query
	Pairs                   // a query that is parsed as a form is, so that '#' is data
	Body                    // a request body: a Form if the function names that media type
	Form                    // a form body
	Value                   // escaped as one value
	DecodedPath             // escaped as a path, as URL.Path is
	Patched                 // has some bytes replaced by escapes
	QueryDecode             // decoded, with '+' as a space
	PathDecode              // decoded
	Format                  // a printf format
	Hash                    // hashed or signed
	Verbatim                // no URL: a file name, SQL, a pattern
	Checked                 // tested byte by byte, or against a list
	Cleaned                 // the first element of path.Join
	QueryRead               // a parsed URL whose query is read
	QuerySet                // a parsed URL whose query is overwritten
	PathSet                 // a parsed URL whose path is overwritten
	QueryCopy               // a URL whose Query() is changed and dropped
	Passed                  // a parameter or field of another package: Input, or else the one called Key
)

// Decides reports whether the sink says what its string is. If not, the shape does.
func (s Sink) Decides() bool { return s > Stored }

// IsURL reports whether the sink reads its string as a URL or an encoded part of one.
func (s Sink) IsURL() bool { return s >= Link && s <= Form && s != Body || s == QueryRead }

// ConcernsURLs reports whether the sink itself, whatever reaches it, has to do with URLs.
func (s Sink) ConcernsURLs() bool {
	return s >= Link && s <= PathDecode && s != Body && s != Patched || s >= QueryRead
}

// A Use is a string that reaches a destination.
type Use struct {
	Shape    *Shape
	Sink     Sink
	Scheme   string       // of the URL that a Query belongs to
	Key      string       // names the destination
	Input    types.Object // where a value is Passed
	Node     ast.Node     // the call or statement that consumes it; nil if that is in a callee
	InQuery  bool         // a Value that is added to a URL's query under Key
	Partly   bool         // a Value whose '&' and '=' stay, so that a query is not carried as one value
	OwnRoute bool         // a Value in the URL of a route that this program serves
	Func     *Func
}

// Concerns reports whether the use says anything about an operand or a literal. A test says nothing about other code.
func (u *Use) Concerns(s *Shape) bool {
	if s.Operand != nil {
		return !u.Func.Test || s.Operand.Site.Func.Test
	}
	return s.Literal != nil && (!u.Func.Test || s.Literal.Func.Test)
}
