// Package follow decides into which packages values are followed: those of the user's own
// modules, and those that the user names.
package follow

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Scope is a set of packages. Each element is an import path, which stands for the packages below it too.
type Scope []string

var importPath = regexp.MustCompile(`^\w[\w.~+-]*(/[\w.~+-]+)*$`)

// Parse returns the scope that the user means by some prefixes, which may end in "/" or "/...".
func Parse(prefixes []string) (Scope, error) {
	var scope Scope
	for _, prefix := range prefixes {
		path := strings.TrimSuffix(strings.TrimSuffix(prefix, "/..."), "/")
		if !importPath.MatchString(path) || strings.Contains(path, "...") {
			return nil, fmt.Errorf("cannot follow %q: give the start of an import path, such as github.com/acme/sdk", prefix)
		}
		scope = append(scope, path)
	}
	return scope, nil
}

// Has reports whether the package with an import path is in s.
func (s Scope) Has(path string) bool { return s.Nearest(path) != "" }

// Nearest returns the longest element of s that covers an import path, or "".
func (s Scope) Nearest(path string) (nearest string) {
	for _, prefix := range s {
		if rest, ok := strings.CutPrefix(path, prefix); ok && (rest == "" || rest[0] == '/') && len(prefix) > len(nearest) {
			nearest = prefix
		}
	}
	return nearest
}

// sharedHosts serve the code of many owners, whose names follow the host's.
var sharedHosts = strings.Fields(`bitbucket.org codeberg.org dev.azure.com git.sr.ht gitea.com gitee.com github.com gitlab.com gopkg.in launchpad.net`)

// Owner returns the start that the import paths of one owner share: "github.com/acme" or "corp.example".
func Owner(path string) string {
	host, rest, _ := strings.Cut(path, "/")
	if name, _, _ := strings.Cut(rest, "/"); name != "" && slices.Contains(sharedHosts, host) {
		return host + "/" + name
	}
	return host
}

// cachedModule matches the name of a folder in the module cache.
var cachedModule = regexp.MustCompile(`@v\d+\.\d+\.\d+`)

// Downloaded reports whether the package at an import path, whose files are in dir, comes from
// the module cache or a vendor folder. The go command gives a version to those modules, but also to
// one that is replaced by a folder, and only some drivers tell of replacements.
func Downloaded(path, version, dir string) bool {
	return version != "" && (cachedModule.MatchString(dir) || strings.HasSuffix(filepath.ToSlash(dir), "/vendor/"+path))
}
