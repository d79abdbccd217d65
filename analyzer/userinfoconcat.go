package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var userinfoConcat = Rule{
	ID:       "userinfo-concat",
	Default:  true,
	Severity: Error,
	Summary:  "Credentials go into a URL unescaped.",
	Doc: "A `/`, `#`, `?` or `%` in a password makes the URL invalid or changes its host. A MySQL DSN, `user:pass@tcp(…)`, is " +
		"not a URL and stays raw, except after golang-migrate's `mysql://`. The rule also reports an OAuth client's id and " +
		"secret in a Basic header, where they must be form-encoded.",
	Bad: `func Source(user, password string) string {
	return fmt.Sprintf("postgres://%s:%s@db.example/shop", user, password)
}`,
	Good: `func Source(user, password string) string {
	return encodingrules.New("postgres://db.example/shop").User(user, password).String()
}`,
	value: rawCredentials,
	whole: rawClientCredentials,
}

func rawCredentials(_ *checker, s *parts.Spot) *fault {
	bytes := clash(s)
	if !s.InCredentials() || bytes == "" {
		return nil
	}
	if s.Content.Is(shape.Escaped | shape.PlusForSpace) {
		return escapedInPart(s, bytes)
	}
	if s.InDecodedLogin() {
		return valueFault(s, fixes.Escape, "is not escaped, but golang-migrate decodes %s in %s", listBytes(bytes), s.State)
	}
	// A lone value may be "user:password", the image of "docker://image@digest", or the account of "ssh://git@host".
	name := s.Operand.Name
	isToken := guess.Token(name)
	if s.Next.First != ':' && !s.AfterColon && !isToken && (s.Scheme.UndecodedPath || !guess.Login(name)) {
		return nil
	}
	return valueFault(s, fixes.Escape, "is not escaped, so %s in it ends or breaks %s", listBytes(bytes), s.State)
}

// escapedInPart reports credentials in which some bytes are replaced by hand, and others forgotten.
func escapedInPart(s *parts.Spot, bytes string) *fault {
	if !s.Content.Is(shape.Unconstrained) || !s.Content.Is(shape.Escaped) || s.Content.Is(shape.PassedEscaped) || s.Content.Bytes == shape.AllBytes {
		return nil
	}
	return valueFault(s, fixes.Reescape, "is escaped by hand, which leaves %s raw in %s", listBytes(bytes), s.State).as(Error).advise("use url.UserPassword")
}
