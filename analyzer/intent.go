package analyzer

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

const (
	escapeTwice = `(?:double[- ]?(?:url[- ]?)?(?:en|es)\w+|(?:encode|escape)\w* (?:\w+ ){0,3}twice)`
	onPurpose   = `(?:deliberate|intentional|on purpose)`
)

var (
	intendsTwice = shape.LazyRegexp(`(?i)(?:\b(?:to|must|requires?|expects?|needs?)|` + onPurpose + `\w*) (?:\w+ ){0,2}` + escapeTwice + `|` + escapeTwice + ` (?:\w+ ){0,3}` + onPurpose)
	rejects      = shape.LazyRegexp(`(?i)\b(?:no|not|never|avoid\w*|prevent\w*|without|bug|fix\w*|wrong\w*|leads?|due|used)\b|n't`)
	sentenceEnd  = shape.LazyRegexp(`[.;]\s`)
)

// meantTwice reports whether the comment at pos, or on its function, says that it escapes twice on purpose.
func (c *checker) meantTwice(pos token.Pos) bool {
	decl, ok := c.Refs.Decl(pos).(*ast.FuncDecl)
	if !ok {
		return false
	}
	line := func(pos token.Pos) int { return c.pass.Fset.PositionFor(pos, false).Line }
	comments := c.Refs.File(pos).Comments
	after, _ := slices.BinarySearchFunc(comments, line(pos)+1, func(group *ast.CommentGroup, n int) int { return line(group.Pos()) - n })
	if after > 0 && line(comments[after-1].End()) >= line(pos)-1 && saysTwice(comments[after-1]) {
		return true
	}
	return saysTwice(decl.Doc)
}

func saysTwice(comment *ast.CommentGroup) bool {
	return slices.ContainsFunc(sentenceEnd().Split(comment.Text(), -1), func(sentence string) bool {
		sentence = strings.Join(strings.Fields(sentence), " ")
		return intendsTwice().MatchString(sentence) && !rejects().MatchString(sentence)
	})
}
