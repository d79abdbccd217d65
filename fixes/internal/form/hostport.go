package form

import (
	"go/types"
	"slices"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/shape"
)

// joinHostPort gives a host and its port to one call, which puts an IPv6 address in brackets. Any other repairs are made in place.
//
//	"https://" + host + ":" + port
//	"https://" + net.JoinHostPort(host, port)
func joinHostPort(f *Fix) {
	r := f.Find(BracketHost)
	if !f.require(f.Site != nil && !f.Site.Inexact && !f.Site.Escapes && isStringPiece(f, r.Spot.Operand), "") {
		return
	}
	i := f.indexOf(*r)
	host, rest := r.Spot.Operand, f.Site.Pieces[i+1:]
	if !f.require(i >= 0 && len(rest) > 0 && rest[0].Literal != nil, "") {
		return
	}
	f.describe("Join the host and the port with net.JoinHostPort")
	text, at := rest[0].Text, rest[0].Literal
	switch port := constantPort().FindString(text); {
	case text == ":" && len(rest) > 1 && rest[1].Operand != nil:
		port := rest[1].Operand
		makeOneOperand(f, host, at, port)
		args := edit.Join(", ", edit.Expr(host.Expr), edit.Expr(port.Expr).In(portAsString(f, port)))
		f.Rewrite(host.Expr.Pos(), port.Expr.End(), args.In(f.call(host.Expr, "net", "JoinHostPort")))
	case !f.require(port != "" && (port != text || len(rest) == 1) && syntax.Contains(f.Site.Expr, at.Lit), ""):
	case port == text && f.Tree.TermBefore(at.Lit) == host.Expr: // host + ":80"
		f.Rewrite(host.Expr.Pos(), at.Lit.End(), edit.Expr(host.Expr).In(f.call(host.Expr, "net", "JoinHostPort", port[1:])))
	default: // host + ":80/health"
		f.Wrap(host.Expr, f.call(host.Expr, "net", "JoinHostPort", port[1:]))
		f.Replace(f.File.InLiteral(at.Lit, at.Offset), f.File.InLiteral(at.Lit, at.Offset+len(port)), "")
	}
	f.Repairs = slices.DeleteFunc(slices.Clone(f.Repairs), func(other Repair) bool { return other.Spot == r.Spot })
	inPlace(f)
}

// portAsString is asString, but with strconv.Itoa for an int.
func portAsString(f *Fix, port *shape.Operand) edit.Wrapper {
	if typeOf(f, port) == types.Typ[types.Int] && (port.Verb.Text == "%d" || port.Verb.Text == "%v") {
		return f.call(port.Expr, "strconv", "Itoa")
	}
	return asString(f, port)
}

var constantPort = shape.LazyRegexp(`^:\d+`)

// isStringPiece reports whether an operand is a string that its site writes once and as it is.
func isStringPiece(f *Fix, op *shape.Operand) bool {
	again := func(other *shape.Operand) bool { return other != op && other.Expr == op.Expr }
	return op.Role == shape.Piece && isPlainVerb(op.Verb.Text) && syntax.IsString(typeOf(f, op)) && !slices.ContainsFunc(formattedOperands(op.Site), again)
}

// bracketHost is the last resort where the port is out of reach, as it is in a shared format.
//
//	fmt.Sprintf(endpoint, host, port)
//	fmt.Sprintf(endpoint, strings.TrimSuffix(net.JoinHostPort(host, ""), ":"), port)
func bracketHost(f *Fix, r Repair) {
	host := r.Spot.Operand
	if f.require(isStringPiece(f, host), "") {
		f.describe("Put an IPv6 address in brackets")
		f.Wrap(host.Expr, f.call(host.Expr, "net", "JoinHostPort", "").In(f.call(host.Expr, "strings", "TrimSuffix", ":")))
		f.LastResort = true
	}
}
