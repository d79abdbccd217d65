package flow

import (
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// dropCookieRoundTrips forgets a second escape and a second decoding of cookies if the package has both, since they cancel out:
//
//	c.SetCookie("next", url.QueryEscape(next), …)
//	value, _ := c.Cookie("next")
//	next, _ := url.QueryUnescape(value)
func dropCookieRoundTrips(uses []shape.Use) []shape.Use {
	escapes := func(u shape.Use) bool {
		return u.Sink == shape.Value && u.Scheme == known.Cookie && u.Shape.Profile().Is(shape.Escaped|shape.PlusForSpace)
	}
	decodes := func(u shape.Use) bool {
		return (u.Sink == shape.QueryDecode || u.Sink == shape.PathDecode) && u.Shape.Profile().Source == known.Cookie
	}
	if slices.ContainsFunc(uses, escapes) && slices.ContainsFunc(uses, decodes) {
		return slices.DeleteFunc(uses, func(u shape.Use) bool { return escapes(u) || decodes(u) })
	}
	return uses
}
