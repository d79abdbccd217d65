package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var signedQuery = Rule{
	ID:       "signed-query",
	Default:  true,
	Severity: Error,
	Summary:  "A SigV4 or OAuth 1.0 string to sign that the other side will not arrive at.",
	Doc: "Both sign a space as `%20`, where `Values.Encode` and `url.QueryEscape` write `+`, and both sort the keys by " +
		"byte. The rule looks only at packages that name one of the two schemes.",
	Bad: `func Sign(r *http.Request) [32]byte {
	return sha256.Sum256([]byte("AWS4-HMAC-SHA256\n" + r.URL.Query().Encode()))
}`,
	Good: `func Sign(r *http.Request) [32]byte {
	return sha256.Sum256([]byte("AWS4-HMAC-SHA256\n" + encodingrules.New(r.URL.String()).CanonicalQuery()))
}`,
	NoFix: "keys that are sorted in a slice of another type than `[]string`.",
	value: signedWrongly,
}

func signedWrongly(c *checker, s *parts.Spot) *fault {
	// A lone hashed value is a payload, which is signed as it is sent.
	if s.Part != parts.Signed || !c.Signing || !s.Use.Shape.Profile().Composite && !guess.Signature(s.Use.Key) {
		return nil
	}
	switch {
	case s.Content.Is(shape.PlusForSpace) && !spaceless(s) && s.Next.First != ':': // which follows a header's name
		return valueFault(s, fixes.Reescape, "writes a space as '+' in a string to sign, where the other side signs %%20").as(Error).advise("write it as %20")
	case s.Content.Is(shape.FoldSorted) && s.Next.First == '=':
		return valueFault(s, fixes.SortByByte, "is sorted without regard to case in a string to sign, where the other side sorts by byte").as(Error).advise("sort by byte")
	}
	return nil
}
