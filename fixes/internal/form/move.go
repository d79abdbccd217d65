package form

import (
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

const (
	moveTitle    = "Put the addition before the fragment"
	unknownQuery = "whether the URL has a query is not known; parse it, or use the builder"
)

// A move is a site that is cut in two where something was appended to a URL in the wrong place.
// In "/page#top" + "?q=" + q, the url is "/page#top", the delimiter is '?' and the tail is "q=" + q.
type move struct {
	url, tail pieces
	delimiter byte
	chosen    *shape.Operand // the variable that holds the delimiter, if it is not constant
	state     parts.State
}

// cutAtMove cuts the finding's site. If that is "u += …", it becomes "u = …", and the URL starts with u.
func cutAtMove(f *Fix) (m move) {
	r, list := f.Find(Move), piecesOf(f, f.Site, f.Repairs)
	if f.Failed() {
		return m
	}
	i, offset := 0, 0
	if r.Run != nil {
		m.state, i, offset = r.Run.State, f.indexOf(*r), r.Run.From
		for _, other := range f.Repairs { // each escape that is written before the cut is two bytes longer than its byte
			if other.Kind == Encode && other.Run.Shape == r.Run.Shape && other.Run.From < r.Run.From {
				offset += 2 * len(other.Offsets)
			}
		}
	} else if m.state = r.Spot.State; r.Spot.Operand.Role != shape.Accumulator {
		i = 1 + f.indexOf(*r)
	}
	if !f.require(0 <= i && i < len(list) && !m.state.IsEmbedded(), "the URL is put together over several statements, or stands in other text") {
		return m
	}
	m.url = spellOutAppend(f).plus(list[:i]...)
	if first := list[i]; first.op == nil && offset < len(first.text) {
		m.url, m.delimiter = m.url.plus(piece{text: first.text[:offset]}), first.text[offset]
		m.tail = m.tail.plus(piece{text: first.text[offset+1:]})
	} else if first.op != nil && !first.value.Profile().Dynamic && first.value.Profile().Literal.Within(shape.SetOf("?&")) {
		m.delimiter, m.chosen = '?', first.op
	}
	m.tail = m.tail.plus(list[i+1:]...)
	f.require(len(m.url) > 0 && len(m.tail) > 0 && m.delimiter != 0, "the URL is put together over several statements")
	return m
}

// spellOutAppend turns the site's "u += x" into "u = x", and returns u. Any other site has none.
func spellOutAppend(f *Fix) pieces {
	assign := f.Site.Assign
	if assign == nil {
		return nil
	}
	f.Replace(assign.TokPos, assign.TokPos+token.Pos(len("+=")), "=")
	return pieces{{op: &shape.Operand{Expr: assign.Lhs[0], Site: &shape.Site{Func: f.Site.Func}}, value: shape.Anything}}
}

// moveByChain gives the whole URL to the builder, which puts each part in its place.
//
//	page + "?q=" + q
//	encodingrules.New(page).Add("q", q).String()
func moveByChain(f *Fix) {
	if !f.require(f.Builder != "", "") {
		return
	}
	m := cutAtMove(f)
	if chainOn(f, m); f.Failed() {
		return
	}
	if m.chosen != nil {
		removeSeparatorChoice(f, m.chosen)
	} else if f.Find(Move).Spot != nil && f.Site.Func.Mentions&shape.MentionsProbe != 0 {
		f.LastResort = true // the site is one branch of a choice, which a chain in each leaves pointless
	}
	guardLaterAdditions(f)
}

// chainOn rewrites the site as a chain that starts from the URL of a move.
func chainOn(f *Fix, m move) {
	if f.Failed() {
		return
	}
	f.describe(chainTitle)
	c := chainCalls{mode: modeFor(f, m.tail)}
	// A path or a fragment is passed as it is, so nothing in it may be encoded or be syntax.
	addText := func(method string, list pieces) {
		f.require(!slices.ContainsFunc(list, func(p piece) bool {
			return strings.ContainsAny(p.text, "%=&?") || p.repair != nil || p.op != nil && !p.value.Profile().IsPlain(shape.Unconstrained|shape.SetByImporters)
		}), "")
		c.add(method, concatenation(f, list))
	}
	tail, fragment, hasFragment := m.tail.cut('#')
	switch path, query, hasQuery := tail.cut('?'); m.delimiter {
	case '#':
		fragment, hasFragment = m.tail, true
	case '/':
		if addText("Path", path); hasQuery {
			c.addPairs(f, query)
		}
	default:
		c.addPairs(f, tail)
	}
	if hasFragment {
		addText("Fragment", fragment)
	}
	rewrite(f, f.Site.Expr, c.code(f, m.url))
}

// moveInLiteral moves a constant fragment to the end of the literal that also holds the addition.
//
//	"https://app.example/#/report?tab=1"
//	"https://app.example/?tab=1#/report"
func moveInLiteral(f *Fix) {
	run := f.Find(Move).Run
	if !f.require(f.Site == nil && otherSeparator[run.Delimiter] != "", "") {
		return
	}
	lit := run.Shape.Literal.Lit
	text, _ := strconv.Unquote(lit.Value)
	start := strings.IndexByte(run.Shape.Text[:run.From], '#') - run.From
	oneURL := strings.Count(text, "#") == 1 && !strings.ContainsAny(text, " \n\"'<") && !run.IsEmbedded()
	if !f.require(oneURL && start+run.From >= 0, "the URL stands in other text, or its fragment is not in the same literal") {
		return
	}
	f.describe(moveTitle)
	inPlace(f)
	at := func(i int) token.Pos { return f.File.InLiteral(lit, indexInLiteral(run, i)) }
	f.Replace(at(start), at(1), string(separatorBeforeFragment(f, run)))
	f.Close(lit.Pos(), lit.End()-1, lit.End()-1, f.File.Text(lit)[at(start)-lit.Pos():at(0)-lit.Pos()])
}

// moveFragmentLast reorders an expression that spells both the fragment and the addition.
//
//	"/page#top" + "?q=" + q
//	"/page?q=" + url.QueryEscape(q) + "#top"
func moveFragmentLast(f *Fix) {
	m := cutAtMove(f)
	head, fragment, spelled := m.url.cut('#')
	if !f.require(spelled, "") {
		return
	}
	if m.delimiter == '#' { // the second fragment replaces the first
		f.require(!slices.ContainsFunc(fragment, func(p piece) bool { return p.op != nil && !f.Tree.Pure(p.op.Expr) }), "")
		head = head.plus(piece{text: "#"}).plus(m.tail...)
	} else {
		head = head.plus(tailBeforeFragment(f, m)...).plus(fragment...)
	}
	f.describe(moveTitle)
	rewrite(f, f.Site.Expr, concatenation(f, head))
	guardLaterAdditions(f)
}

// moveByReplace puts the addition before the '#' of a URL that is spelled elsewhere.
//
//	docs + "?q=" + q
//	strings.Replace(docs, "#", "?q="+url.QueryEscape(q)+"#", 1)
func moveByReplace(f *Fix) {
	m, run := cutAtMove(f), f.Find(Move).Run
	if f.Failed() {
		return
	}
	f.describe(moveTitle)
	var trim edit.Wrapper
	if run == nil || !allUsesAgree(f, run, (*parts.Run).InFragment) { // the URL is given a '#' in case it has none
		m.url, trim, f.LastResort = m.url.plus(piece{text: "#"}), f.call(f.Expr, "strings", "TrimSuffix", "#"), true
	}
	args := edit.Join(", ", concatenation(f, m.url), edit.Text(`"#"`), concatenation(f, tailBeforeFragment(f, m)), edit.Text("1"))
	rewrite(f, f.Site.Expr, args.In(f.call(f.Expr, "strings", "Replace").In(trim)))
	guardLaterAdditions(f)
}

// tailBeforeFragment returns the tail of a move between the delimiter that it needs and a '#'.
func tailBeforeFragment(f *Fix, m move) pieces {
	if run := f.Find(Move).Run; run != nil {
		m.delimiter = separatorBeforeFragment(f, run)
	} else {
		f.require(m.chosen == nil && f.Site.Func.Mentions&shape.MentionsQuery != 0, unknownQuery)
	}
	_, _, hasFragment := m.tail.cut('#')
	f.require(m.delimiter != '#' && !hasFragment && (m.delimiter != '/' || !m.state.HasQuery), "the URL must be parsed to put it in its place")
	return pieces{{text: string(m.delimiter)}}.plus(m.tail...).plus(piece{text: "#"})
}

// separatorBeforeFragment returns the delimiter that an addition needs once it stands before the fragment.
func separatorBeforeFragment(f *Fix, run *parts.Run) byte {
	if otherSeparator[run.Delimiter] == "" {
		return run.Delimiter
	}
	f.require(allUsesAgree(f, run, func(other *parts.Run) bool { return other.HasQuery }), unknownQuery)
	switch {
	case run.HasQuery:
		return '&'
	case run.Prefix.MayHoldQuery:
		return run.Delimiter
	}
	return '?'
}
