package analyzer

import (
	"slices"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var signedQuery = Rule{
	ID:       "signed-query",
	Default:  true,
	Severity: Error,
	Summary:  "A query is not encoded or sorted as its signature requires.",
	Doc: "SigV4 and OAuth 1.0 sort keys by byte and escape everything but letters, digits and `-._~`. `Values.Encode` and " +
		"`url.QueryEscape` write a space as `+`, and `url.PathEscape` escapes too little, so the receiver computes another " +
		"signature.",
	Bad: `func Sign(r *http.Request) [32]byte {
	return sha256.Sum256([]byte("AWS4-HMAC-SHA256\n" + r.URL.Query().Encode()))
}`,
	Good: `func Sign(r *http.Request) [32]byte {
	return sha256.Sum256([]byte("AWS4-HMAC-SHA256\n" + encodingrules.New(r.URL.String()).CanonicalQuery()))
}`,
	value: signedWrongly,
}

func signedWrongly(c *checker, s *parts.Spot) *fault {
	// A lone hashed value is a payload, which is signed as it is sent.
	if s.Part != parts.Signed || !s.Use.Shape.Profile().Composite && !guess.Signature(s.Use.Key) {
		return nil
	}
	if !c.Signing {
		return signedAlike(s)
	}
	isKey := s.Next.First == '='
	switch kept := keptReserved(s); {
	case writesPlus(s):
		return valueFault(s, fixes.Reescape, "writes a space as '+' in a string to sign, where the other side signs %%20").as(Error).advise("write it as %20")
	case kept != "" && (isKey || s.HasQuery):
		return valueFault(s, fixes.Reescape, "leaves %s raw in a string to sign, where the other side escapes all but letters, digits and \"-._~\"", listBytes(kept)).
			as(Error).advise("escape it strictly")
	case s.Content.Is(shape.FoldSorted) && isKey:
		return valueFault(s, fixes.SortByByte, "is sorted without regard to case, or by language, in a string to sign, where the other side sorts by byte").as(Error).advise("sort by byte")
	case isKey && c.trails.InMapOrder(s.Operand.Expr, s.Use.Node):
		return valueFault(s, fixes.None, "comes in the random order of a map in a string to sign, where the other side sorts the keys").as(Error).advise("sort them")
	case s.Content.Is(shape.WholeQuery) && s.Content.Source == "" && s.Next.First == '\n' && s.Operand.Name == "RawQuery" && !c.setsQuery():
		return valueFault(s, fixes.None, "is signed in the order and the spelling in which it came, where the other side sorts and escapes it anew").
			as(Warning).advise("sign the canonical query")
	}
	return nil
}

// signedAlike reports a '+' in the canonical query of a scheme that the package does not name, but whose string starts as SigV4's does.
func signedAlike(s *parts.Spot) *fault {
	startsWithMethod := s.Use.Shape.AlwaysStarts(func(first *shape.Shape) bool { return guess.MethodLine(first.Text) })
	if !startsWithMethod || !guess.Signature(s.Func().Name) || !writesPlus(s) {
		return nil
	}
	return valueFault(s, fixes.Reescape, "writes a space as '+' in a string to sign, where most schemes sign %%20").as(Warning).advise("write it as %20")
}

func writesPlus(s *parts.Spot) bool {
	return s.Content.Is(shape.PlusForSpace) && !spaceless(s) && s.Next.First != ':' // which follows a header's name
}

// keptReserved returns the bytes that a value's escaper lets pass, and a strict one does not.
func keptReserved(s *parts.Spot) string {
	if escaper := s.Value.Escaper(); escaper == nil || escaper.Transform.Source == "" || s.Content.Is(shape.WholeQuery) {
		return ""
	}
	return s.Content.Bytes.Among(":+@&=$!'()*")
}

// setsQuery reports whether the package stores a query in a URL, which it may have made canonical.
func (c *checker) setsQuery() bool {
	return slices.ContainsFunc(c.Uses, func(u shape.Use) bool { return u.Sink == shape.Query && !u.Func.Test })
}
