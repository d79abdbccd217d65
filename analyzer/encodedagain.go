package analyzer

import (
	"go/token"
	"slices"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/trail"
)

// This file holds the faults of double-encode in which the first encoding is further away.

const arrivesEscaped = `so "a b" arrives as "a%%20b"`

// escapedAtTimes reports a value that one branch of the code, or one of the stores in a field, has escaped already.
func escapedAtTimes(c *checker, u *shape.Use) *fault {
	way, ok := u.Shape.EscapedAtTimes()
	if !ok {
		return nil
	}
	s, escaper := parts.WholeSpot(u), way.Escaper
	if s == nil || escaper.Transform.Call == nil || escaper.Input().Operand == nil || c.Signing {
		return nil
	}
	call, content := escaper.Transform.Call, escaper.Profile().Content
	if !content.Is(shape.Escaped) || content.Is(shape.WholeQuery) {
		return nil
	}
	// An element that is escaped in place may be read before that.
	if c.Refs.IsStoredInElement(call) || c.meantTwice(call.Pos()) || c.meantTwice(s.Operand.Expr.Pos()) || call == u.Node {
		return nil
	}
	if !way.Stored || u.InTemplate { // a template may print the field in other places too, which need the escape
		if entry := way.Entry; entry != nil && entry.Operand.Site != nil && !u.InTemplate {
			s.Operand, s.Value, s.Content = entry.Operand, entry, entry.Profile().Content
		}
		if s.Value.Escaper() == escaper {
			return valueFault(s, fixes.Unwrap, "is escaped already and is escaped again, so the receiver reads it with its escapes").as(Error).advise(rawAdvice)
		}
		f := valueFault(s, fixes.None, "is escaped already in some cases and is escaped again, "+arrivesEscaped)
		return f.see(call, "it is first escaped here").as(unlessIdentifier(escaper.Input().Operand.Name)).advise(rawAdvice)
	}
	f := c.exprFault(call, u.Node, fixes.Unwrap, "is stored in %s, which %s escapes again", spelling(s), u.Func.Name)
	f.repair.Spot.Value, f.repair.Spot.Content = escaper, content
	return f.see(s.Operand.Expr, "it is escaped again here").as(Error).advise(rawAdvice)
}

// unlessIdentifier is Error, unless the value is named as one that seldom holds an escape.
func unlessIdentifier(name string) Severity {
	if guess.Identifier(name) {
		return Warning
	}
	return Error
}

// meantTwice reports whether a comment near pos says that the second escape is deliberate.
func (c *checker) meantTwice(pos token.Pos) bool {
	return slices.ContainsFunc(c.Refs.Comments(c.pass.Fset, pos), guess.MeantTwice)
}

// encodedAgain reports pieces of a URL that are escaped again, and escaped text in a struct of options.
func encodedAgain(c *checker) (faults []*fault) {
	for _, u := range c.trails.Reencoded(c.reported) {
		kind, again := fixes.UnescapePath, "goes into a decoded path"
		if u.InQuery {
			kind = fixes.UnescapeQuery
		}
		if callee := u.Callee(); callee != nil {
			again = "is escaped again by " + source(callee)
		}
		if !c.Signing && !c.meantTwice(u.Use.Pos()) { // outside S3, SigV4 encodes each path segment twice
			f := c.exprFault(u.Piece, u.Source, kind, "%s, and %s, "+arrivesEscaped, encodedBecause[u.Origin], again)
			if u.Origin != trail.FromRoute { // a setting or a middleware out of sight may decode the route
				f.as(unlessIdentifier(u.Name))
			}
			faults = append(faults, f.see(u.Use, "here it "+again).advise("decode it first"))
		}
	}
	for _, t := range c.trails.TaggedEscapes() {
		if !c.meantTwice(t.Call.Pos()) && !c.reported[t.Call] {
			f := c.exprFault(t.Call, t.Call, fixes.DropEscaper, "is stored in %s, whose url tag has it escaped again, so the receiver reads it with its escapes", t.Field)
			faults = append(faults, f.as(unlessIdentifier(t.Field)).advise(rawAdvice))
		}
	}
	return faults
}
