// Package version tells which urllint is running.
package version

import (
	"crypto/sha256"
	"io"
	"os"
	"runtime/debug"
)

// String returns the version that the go command stamped into the binary:
// a tag, a pseudo-version that names the commit, or "(devel)" when it knew neither.
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// Digest returns the hash of the running executable, which tells any two builds apart.
func Digest() (sum [sha256.Size]byte, err error) {
	path, err := os.Executable()
	if err != nil {
		return sum, err
	}
	file, err := os.Open(path)
	if err != nil {
		return sum, err
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return [sha256.Size]byte(hash.Sum(nil)), err
}
