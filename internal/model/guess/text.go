package guess

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

var maskedSecret = shape.LazyRegexp(`(?i):(?:\*{3,}|x{3,}|[<\[]?(?:redacted|hidden)[>\]]?)@|=(?:\*{3,}|[<\[]?redacted[>\]]?)(?:&|$)`)

// What constant text says about the string that it is in.
var (
	// Invitation holds for "open this in your browser:", which asks people to follow a link.
	Invitation = define("invitation", class("visit browser click navigate").in)
	// MaskedSecret holds for "://user:*****@", with which a URL is good only for showing.
	MaskedSecret = define("masked-secret", func(text string) bool {
		return strings.ContainsAny(text, "@=") && maskedSecret().MatchString(text)
	})
	// MethodLine holds for "GET\n", with which storage services start their strings to sign.
	MethodLine = define("method-line", func(text string) bool {
		line, _, _ := strings.Cut(text, "\n")
		return slices.Contains([]string{"GET", "HEAD", "PUT", "POST", "DELETE"}, line)
	})
)
