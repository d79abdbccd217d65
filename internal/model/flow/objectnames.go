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
func (p *Program) dropEscapedObjectNames() {
	storesEscaped := func(u shape.Use) bool {
		return u.Scheme == known.NewObject && u.Shape.Profile().Is(shape.Escaped|shape.PlusForSpace) && !u.Func.Test
	}
	if slices.ContainsFunc(p.Uses, storesEscaped) {
		p.Uses = slices.DeleteFunc(p.Uses, func(u shape.Use) bool { return known.NamesObject(u.Scheme) })
	}
}
