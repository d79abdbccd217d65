package check

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
)

// areFiles reports whether all args name Go files.
func (c *Checker) areFiles(args []string) bool {
	for _, arg := range args {
		if info, err := os.Stat(c.Env.Abs(arg)); err != nil || info.IsDir() || !strings.HasSuffix(arg, ".go") {
			return false
		}
	}
	return len(args) > 0
}

// checkFiles analyses files as parts of their packages, so that they see their
// siblings and have their usual callers. Where that fails, as for a script that its
// package excludes, a folder's files are tried as a package of their own.
func (c *Checker) checkFiles(ctx context.Context, args []string) (*Result, error) {
	byDir := map[string][]string{}
	var files, dirs []string
	for _, arg := range args {
		file := c.Env.Abs(arg)
		files = append(files, file)
		dir := filepath.Dir(file)
		if byDir[dir] = append(byDir[dir], file); len(byDir[dir]) == 1 {
			dirs = append(dirs, dir)
		}
	}
	if whole, err := c.checkPackages(ctx, dirs); err == nil && whole.restrict(files) && len(whole.Errors) == 0 {
		return whole, nil
	}

	total := newResult()
	for _, dir := range dirs {
		result, err := c.checkPackages(ctx, []string{dir})
		covered := err == nil && result.restrict(byDir[dir])
		if !covered || len(result.Errors) > 0 {
			alone, err := c.checkPackages(ctx, byDir[dir])
			if err != nil {
				return nil, err
			}
			if covered {
				alone.UnseenCallers[load.AdHocPath] = result.Errors[0]
			}
			if !covered || len(alone.Errors) == 0 {
				result = alone
			}
		}
		total.add(result)
	}
	total.tidy()
	return total, nil
}

// restrict drops what lies outside files, and reports whether all of them were analysed.
func (r *Result) restrict(files []string) bool {
	files = slices.Compact(slices.Sorted(slices.Values(files)))
	outside := func(path string) bool {
		_, found := slices.BinarySearch(files, path)
		return !found
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f finding.Finding) bool { return outside(f.File.Path) })
	r.Files = slices.DeleteFunc(r.Files, outside)
	return len(r.Files) == len(files)
}
