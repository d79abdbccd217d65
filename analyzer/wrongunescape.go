package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var wrongUnescape = Rule{
	ID:       "wrong-unescape",
	Default:  true,
	Severity: Error,
	Summary:  "Text is decoded twice, or decoded as a query where it is none.",
	Doc: "`Values.Get`, `FormValue`, `PathValue` and `URL.Path` are decoded already: decoding them again changes `%41` " +
		"and fails on `100%`. `url.QueryUnescape` turns `+` into a space, which is wrong for a path or a `mailto:` " +
		"address.",
	Bad: `func Tag(r *http.Request) (string, error) {
	return url.PathUnescape(r.PathValue("tag"))
}`,
	Good: `func Tag(r *http.Request) (string, error) {
	return r.PathValue("tag"), nil
}`,
	NoFix: "a value that a helper decodes, since its other callers may need that.",
	use:   decodedWrongly,
}

func decodedWrongly(_ *checker, u *shape.Use) *fault {
	if u.Sink != shape.QueryDecode && u.Sink != shape.PathDecode {
		return nil
	}
	switch s := parts.WholeSpot(u); {
	case s == nil:
	case s.Content.Is(shape.Decoded|shape.RequestPath) && !s.Content.Is(shape.Escaped|shape.WholeURL|shape.MaybeRaw):
		return useFault(s, fixes.DropDecode, "is decoded already, so decoding it again changes or rejects a '%%' in it").as(Error).advise("use it as it is")
	case s.Content.Is(shape.NotQuery) && u.Sink == shape.QueryDecode:
		return useFault(s, fixes.DecodeAsPath, "is not from a query, so a '+' in it is a plus, which QueryUnescape makes a space").as(Error).advise("use url.PathUnescape")
	}
	return nil
}
