package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var sharedBuilder = Rule{
	ID:       "shared-builder",
	Default:  true,
	Severity: Error,
	Summary:  "A shared builder is extended without `Clone`.",
	Doc: "The methods of `*encodingrules.Builder` change it. If it is kept in a field or a package variable, each URL gets the " +
		"additions of the earlier ones, and goroutines race. A constructor or a setter may change it.",
	Bad: `var api = encodingrules.New("https://example.com/users")

func User(name string) string {
	return api.Segment(name).String()
}`,
	Good: `var api = encodingrules.New("https://example.com/users")

func User(name string) string {
	return api.Clone().Segment(name).String()
}`,
	use: extendedInPlace,
}

func extendedInPlace(_ *checker, u *shape.Use) *fault {
	if u.Sink != shape.SharedBuilder {
		return nil
	}
	return useFault(parts.WholeSpot(u), fixes.CloneBuilder, "is shared and is changed here, so the next URL gets this one's additions too").as(Error).advise("call Clone first")
}
