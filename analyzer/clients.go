package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// This file has the faults of wrong-escape that an HTTP client's own escaping causes.

// unfitPlaceholder reports a value that a client puts into the query, escaped as for a path.
func unfitPlaceholder(s *parts.Spot, bytes string) *fault {
	return valueFault(s, fixes.None, "leaves %s raw, which changes %s", listBytes(bytes), s.State).advise("use SetQueryParam")
}

// normalizedSlash reports a value whose escaped '/' fasthttp decodes. It is a warning, since another package may set up the client.
func normalizedSlash(c *checker, u *shape.Use) *fault {
	if u.Sink != shape.Normalized || u.Func.Test || !u.Shape.Profile().Is(shape.Escaped) {
		return nil
	}
	for _, s := range parts.PathSpots(u, c.Refs) {
		if input := escapedInput(s); input != nil && input.Profile().Bytes.Has('/') && !c.reported[s.Operand.Expr] {
			return valueFault(s, fixes.None, "writes a '/' as %%2F, which fasthttp turns back into a separator").as(Warning).advise("set DisablePathNormalizing on the client")
		}
	}
	return nil
}
