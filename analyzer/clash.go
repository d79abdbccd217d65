package analyzer

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// rawInDSN are the parameters whose values the MySQL driver does not decode. Nor does it decode any key,
// and a key that is not constant may be one of these.
var rawInDSN = []string{"charset", "collation", "timeout", "readTimeout", "writeTimeout", "timeTruncate"}

// clash returns the bytes that a value can hold and that its place gives another meaning.
func clash(s *parts.Spot) string {
	var special string
	switch {
	case s.Content.Is(shape.PresumedFit) || !s.KnownURL:
	case s.Use.Sink == shape.PathElement && s.HasQuery: // the fault is the '?', which starts no query there
	case s.InUnnamedOption(), s.Dialect == parts.MySQLDSN && slices.Contains(rawInDSN, s.Key):
	case (s.Part == parts.Key || s.Part == parts.Value) && s.InForm():
		special = "&+%"
	case (s.Part == parts.Key || s.Part == parts.Value) && s.Scheme.LiteralPlus:
		special = "&#% \n"
	case s.Part == parts.Key || s.Part == parts.Value:
		special = "&+#% \n"
	case s.Part == parts.Userinfo:
		special = "/#?% "
	case s.Part == parts.Filename && s.Scheme.LiteralPlus:
		special = " ;%"
	case s.InDecodedLogin():
		special = "+%"
	case s.Part <= parts.Path && s.Library == parts.GoGit: // ssh:// and file:// keep a '#' or '?'; over HTTP an escape would change nothing
	case s.Part <= parts.Path && s.OnlyPercentPasses():
		special = "%"
	case s.Part <= parts.Path:
		special = "#?%"
	}
	if s.Part == parts.Key && special != "" && s.Content.Is(shape.Unconstrained, shape.Escaped) {
		special = "=" + special
	}
	if s.Content.Is(shape.Unconstrained) { // what rules the others out is taken to validate it
		special = strings.TrimSuffix(special, "\n")
	}
	return s.Content.Bytes.Among(special)
}

// spaceless reports whether an escaper's input is a URL, which holds no space.
func spaceless(s *parts.Spot) bool {
	escaper := s.Value.Escaper()
	return escaper != nil && isURL(escaper.Input())
}

// isURL reports whether a value is known, or named, to be a URL.
func isURL(value *shape.Shape) bool {
	p := value.Profile()
	return p.Is(shape.WholeURL) || p.Marks&shape.Scheme != 0 || value.Operand != nil && guess.URL(value.Operand.Name)
}
