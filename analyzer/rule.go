package analyzer

import (
	"fmt"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// referenceURL is the link on every finding. The rules have no published page, and given no link, drivers make one up.
const referenceURL = "https://pkg.go.dev/net/url"

// A Rule is one kind of fault, with its documentation.
type Rule struct {
	ID       string
	Default  bool     // whether it is on without -enable
	Severity Severity // the highest that its findings have
	Summary  string   // one sentence
	Doc      string   // Markdown
	Bad      string   // Go declarations that the rule reports
	Good     string   // their correct twin

	// A rule looks at values in their places, at constant text, or at whole uses. Each returns nil if all is well.
	value func(*checker, *parts.Spot) *fault
	text  func(*checker, *parts.Run) *fault
	use   func(*checker, *shape.Use) *fault
	// It can also ask what becomes of text in the whole package.
	whole func(*checker) []*fault
}

// URL returns the address of a page that helps with the rule's findings.
func (r Rule) URL() string { return referenceURL }

// Markdown returns the rule's documentation, without a heading.
func (r Rule) Markdown() string {
	return fmt.Sprintf("%s\n\n%s\n\nReported:\n\n```go\n%s\n```\n\nCorrect:\n\n```go\n%s\n```\n", r.Summary, r.Doc, r.Bad, r.Good)
}
