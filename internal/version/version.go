// Package version tells which urllint is running.
package version

import "runtime/debug"

// String returns the version that the go command stamped into the binary:
// a tag, a pseudo-version that names the commit, or "(devel)" when it knew neither.
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
