package gopls

import (
	"fmt"
	"go/version"
	"strings"

	"golang.org/x/mod/semver"
)

// oldestSupported is the first gopls that tells analyzers a package's module.
// Earlier ones build, but take other modules' facts for our own.
const oldestSupported = "v0.22.0"

// tested lists, newest first, the gopls to build with each release of Go.
var tested = []struct{ gopls, goRelease string }{
	{"v0.25.0", "go1.27"},
	{"v0.23.0", "go1.26"},
}

// chooseVersion returns the version of gopls to download, given the -version flag and "go env GOVERSION".
func chooseVersion(requested, goVersion string) (string, error) {
	if requested == "latest" {
		return requested, nil
	}
	if requested != "" {
		v := "v" + strings.TrimPrefix(requested, "v")
		if !semver.IsValid(v) {
			return "", fmt.Errorf("-version %q is not a version of gopls (tested: %s)", requested, testedVersions())
		}
		if semver.Compare(v, oldestSupported) < 0 {
			return "", fmt.Errorf("gopls %s is not supported: urllint needs %s or later", v, oldestSupported)
		}
		return v, nil
	}
	release, _, _ := strings.Cut(strings.TrimPrefix(goVersion, "devel "), " ")
	for _, t := range tested {
		if version.Compare(release, t.goRelease) >= 0 {
			return t.gopls, nil
		}
	}
	return "", fmt.Errorf("building gopls with urllint needs %s or later, and the go command is %s", tested[len(tested)-1].goRelease, goVersion)
}

func testedVersions() string {
	var pairs []string
	for _, t := range tested {
		pairs = append(pairs, t.gopls+" with "+t.goRelease)
	}
	return strings.Join(pairs, ", ")
}
