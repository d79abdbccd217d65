// Package version tells which urllint is running.
package version

import (
	"crypto/sha256"
	"fmt"
	"go/version"
	"io"
	"os"
	"runtime"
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

// CheckGo returns an error if a release of Go, such as "go1.27.1", is of a later series than
// the one that built urllint, whose parser and type checker it uses.
func CheckGo(release string) error {
	if built := version.Lang(runtime.Version()); built != "" && version.Compare(version.Lang(release), built) > 0 {
		return fmt.Errorf("this urllint was built with %s and may not understand code for %s; install it again", runtime.Version(), release)
	}
	return nil
}
