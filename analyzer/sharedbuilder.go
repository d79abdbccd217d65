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
	Summary:  "A builder in a field or a package variable is extended without `Clone`.",
	Doc: "The methods of `*encodingrules.Builder` change it, so each URL would also get what was added for the ones before, " +
		"and two goroutines would race. A statement that only changes the builder, as in a constructor or a setter, is left alone.",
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
