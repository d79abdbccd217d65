// Package urllint holds the source files that "urllint gopls install" compiles into gopls,
// and from which "urllint builder" makes its copy of encodingrules.
// The analyzer itself is in package [github.com/urllint/urllint/analyzer].
package urllint

import "embed"

// Sources holds go.mod, the analyzer, and every package of this module that the analyzer imports.
//
//go:embed go.mod analyzer fixes encodingrules/*.go internal/model
var Sources embed.FS

// License is the text of the licence, which a copy of the builder must carry.
//
//go:embed LICENSE
var License string
