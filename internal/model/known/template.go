package known

import (
	"go/types"
	"sync"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/shape"
)

// HTMLTemplateEscape is what html/template does to a value after the '?' or '#' of a link.
var HTMLTemplateEscape = escaper(encodingrules.Strict.Escape, "html/template")

// IsFuncMap reports whether a function is the builder's FuncMap.
func IsFuncMap(fn types.Object) bool {
	return fn != nil && fn.Name() == "FuncMap" && fn.Pkg() != nil && original(Unversioned(fn.Pkg().Path())) == BuilderPath
}

// TemplateEscapers returns the functions of the builder's FuncMap, by name.
var TemplateEscapers = sync.OnceValue(func() map[string]*shape.Transform {
	escapers := map[string]*shape.Transform{}
	for name, fn := range encodingrules.FuncMap() {
		t := escaper(func(s string) string { return fn.(func(any) string)(s) }, name)
		escapers[name] = &t
	}
	return escapers
})
