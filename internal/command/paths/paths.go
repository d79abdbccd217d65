// Package paths relates file paths, which symbolic links let name one file in several ways.
package paths

import (
	"os"
	"path/filepath"
	"strings"
)

// Resolve follows the symbolic links in path, if it exists.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil && path != "" {
		return resolved
	}
	return path
}

// Within reports whether path is dir or starts with it. Both are clean.
func Within(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && dir != "" && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(dir[len(dir)-1]))
}

// Join returns what name means to the go command in dir: ".." drops an element of dir.
func Join(dir, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

// Follow returns what name means to the system in dir: ".." leaves the folder to which dir leads.
func Follow(dir, name string) string {
	if !filepath.IsLocal(name) {
		dir = Resolve(dir)
	}
	return Join(dir, name)
}

// Relative returns the way from dir to file, or file itself if there is none.
// Unless file starts with dir, the way is that between their real folders.
func Relative(dir, file string) string {
	if !Within(dir, file) {
		dir, file = Resolve(dir), filepath.Join(Resolve(filepath.Dir(file)), filepath.Base(file))
	}
	if relative, err := filepath.Rel(dir, file); err == nil {
		return relative
	}
	return file
}

// Above returns the nearest file or folder with a name, in dir or above it, or "" if there is none.
func Above(dir, name string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}
