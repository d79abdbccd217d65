package flow

import (
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// dropEscapedObjectNames forgets that a client escapes the names of objects if the package stores one under an escaped name.
// The escapes are then part of the name, and each lookup must repeat them:
//
//	client.PutObject(ctx, bucket, url.PathEscape(name), …)
//	client.GetObject(ctx, bucket, url.PathEscape(name), …)
func dropEscapedObjectNames(uses []shape.Use) []shape.Use {
	storesEscaped := func(u shape.Use) bool {
		return u.Scheme == known.NewObject && u.Shape.Profile().Is(shape.Escaped|shape.PlusForSpace) && !u.Func.Test
	}
	if slices.ContainsFunc(uses, storesEscaped) {
		return slices.DeleteFunc(uses, func(u shape.Use) bool { return known.NamesObject(u.Scheme) })
	}
	return uses
}
