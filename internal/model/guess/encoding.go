package guess

import "strings"

var (
	encodedWords = class("encoded escaped urlencoded")
	ofURLWords   = class("url uri percent query already pre urlencoded")
)

// SpeaksOfEncoding holds for a line of prose such as "q must be URL-encoded". It only makes fixes unsafe.
var SpeaksOfEncoding = define("speaks-of-encoding", func(line string) bool {
	return strings.Contains(line, "ed") && encodedWords.in(line) && ofURLWords.in(line) && !otherEncodings.in(line)
})
