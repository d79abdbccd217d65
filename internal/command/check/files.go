package check

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
	"github.com/urllint/urllint/internal/command/paths"
)

// areFiles reports whether all args stand for Go files. An import path can end in
// ".go" too, but it names a folder or nothing on disk.
func (c *Checker) areFiles(args []string) bool {
	isDir := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	for _, arg := range args {
		if path := c.Env.Abs(arg); !strings.HasSuffix(arg, ".go") || isDir(path) || !isDir(filepath.Dir(path)) {
			return false
		}
	}
	return len(args) > 0
}

// locate returns the path by which the go command knows the file that arg names.
func (c *Checker) locate(arg string) (string, error) {
	root, file := c.Env.Root(), c.Env.Abs(arg)
	if relative := paths.Relative(root, file); root != "" && filepath.IsLocal(relative) {
		file = filepath.Join(root, relative)
	}
	_, err := os.Stat(file)
	return file, err
}

// checkFiles analyses files as parts of their packages, so that they see their
// siblings and have their usual callers. Where that fails, as for a script that its
// package excludes, a folder's files are tried as a package of their own.
func (c *Checker) checkFiles(ctx context.Context, args []string) (*Result, error) {
	byDir := map[string][]string{}
	var files, dirs []string
	for _, arg := range args {
		file, err := c.locate(arg)
		if err != nil {
			return nil, err
		}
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

// restrict drops what lies outside files and their templates, and reports whether all of them were analysed.
func (r *Result) restrict(goFiles []string) bool {
	files := slices.Clone(goFiles)
	for _, file := range goFiles {
		files = append(files, r.templates[file]...)
	}
	files = slices.Compact(slices.Sorted(slices.Values(files)))
	outside := func(path string) bool {
		_, found := slices.BinarySearch(files, path)
		return !found
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f finding.Finding) bool { return outside(f.File.Path) })
	r.Files = slices.DeleteFunc(r.Files, outside)
	return len(r.Files) == len(files)
}
