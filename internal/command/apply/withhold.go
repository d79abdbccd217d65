package apply

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/command/check"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
	"github.com/urllint/urllint/internal/command/paths"
)

// WithholdForeign takes the fixes away from files that are not the user's to edit,
// also where a symbolic link leads to one.
func WithholdForeign(findings []finding.Finding, env *load.Env) {
	real := load.Env{GOROOT: paths.Resolve(env.GOROOT), GOMODCACHE: paths.Resolve(env.GOMODCACHE)}
	vendor := paths.Resolve(filepath.Join(env.Root(), "vendor"))
	for i := range findings {
		f := &findings[i]
		if f.Fix == nil {
			continue
		}
		switch path := paths.Resolve(f.File.Path); {
		case real.Installed(path):
			f.Withhold("the file is in the module cache or the Go installation")
		case paths.Within(vendor, path), strings.Contains(f.Package, "/vendor/"):
			f.Withhold("the file is vendored")
		}
	}
}

// WithholdEscaped takes away each fix that would escape what some code in result
// passes already escaped, or may pass so for all that its errors let us see. The key
// of a parameter or field starts with its package's path.
func WithholdEscaped(findings []finding.Finding, result *check.Result, env *load.Env) {
	failed := slices.Sorted(maps.Keys(result.UnseenCallers))
	for i := range findings {
		f := &findings[i]
		for _, key := range escapes(f) {
			if caller, ok := result.PassedEscaped[key]; ok {
				caller.Filename = env.Shorten(caller.Filename)
				f.Withhold(fmt.Sprintf("%s passes this value already escaped; drop the escape there, then fix again", caller))
			}
			for _, path := range failed {
				if strings.HasPrefix(key, path+".") {
					cause, _, _ := strings.Cut(env.Shorten(result.UnseenCallers[path]), "\n")
					f.Withhold("an error may hide a caller that passes this value escaped: " + cause)
				}
			}
		}
	}
}

// WithholdEscapedInModules does as WithholdEscaped for all the code in the
// findings' modules and workspaces, whichever part of it the patterns named.
func WithholdEscapedInModules(ctx context.Context, findings []finding.Finding, checker check.Checker) error {
	if !slices.ContainsFunc(findings, func(f finding.Finding) bool { return len(escapes(&f)) > 0 && f.ModuleDir != "" }) {
		return nil
	}
	checker.Tests = false
	result, err := checker.CheckAround(ctx, findings)
	if err != nil {
		return err
	}
	WithholdEscaped(findings, result, checker.Env)
	return nil
}

func escapes(f *finding.Finding) []string {
	if f.Fix == nil {
		return nil
	}
	return f.Fix.Escapes
}
