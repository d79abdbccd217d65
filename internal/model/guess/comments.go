package guess

import (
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

// MeantTwice holds for a comment such as "the server expects it encoded twice".
var MeantTwice = define("meant-twice", func(comment string) bool {
	return slices.ContainsFunc(sentenceEnd().Split(comment, -1), func(sentence string) bool {
		sentence = strings.Join(strings.Fields(sentence), " ")
		return intendsTwice().MatchString(sentence) && !rejects().MatchString(sentence)
	})
})
