package fixes

import (
	"fmt"

	"github.com/urllint/urllint/internal/model/known"
)

// BuilderPath is the import path that fixes write.
var BuilderPath = known.BuilderPath

// A Style is the library that fixes call.
type Style string

// The styles.
const (
	Builder Style = "builder" // encodingrules
	Stdlib  Style = "stdlib"  // net/url
)

// ParseStyle returns the style of that name. The empty name is Builder.
func ParseStyle(name string) (Style, error) {
	switch style := Style(name); style {
	case "":
		return Builder, nil
	case Builder, Stdlib:
		return style, nil
	}
	return "", fmt.Errorf("unknown style %q: use builder or stdlib", name)
}
