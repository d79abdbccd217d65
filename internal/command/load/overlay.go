package load

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

// An overlay is the content of the file that go's -overlay flag names.
type overlay struct {
	Replace map[string]string // the file that stands in for each path, or "" to hide it
}

// overlayFlag matches the flag in GOFLAGS, where it may be quoted as a whole.
var overlayFlag = regexp.MustCompile(`(?:^|\s)(?:'--?overlay=([^']*)'|"--?overlay=([^"]*)"|--?overlay=(\S*))`)

// adoptOverlay takes over the overlay that GOFLAGS names. Its paths are made absolute,
// so that it holds in the folders of other modules too.
func (e *Env) adoptOverlay() error {
	var file string
	for _, match := range overlayFlag.FindAllStringSubmatch(e.GOFLAGS, -1) {
		file = cmp.Or(match[1:]...)
	}
	if file == "" {
		return nil
	}
	var given overlay
	data, err := os.ReadFile(e.Abs(file))
	if err == nil {
		err = json.Unmarshal(data, &given)
	}
	if err != nil {
		return fmt.Errorf("reading the overlay %s from GOFLAGS: %w", file, err)
	}
	e.standIns = map[string]string{}
	for path, standIn := range given.Replace {
		if standIn != "" {
			standIn = e.Abs(standIn)
		}
		e.standIns[e.Abs(path)] = standIn
	}
	e.environ = append(e.environ, "GOFLAGS="+e.GOFLAGS+" -overlay=")
	return nil
}

// Actual returns the file that the go command reads in place of path.
func (e *Env) Actual(path string) string { return cmp.Or(e.standIns[path], path) }

// IsStandIn reports whether the user's overlay puts a file in the place of another.
func (e *Env) IsStandIn(path string) bool {
	for _, standIn := range e.standIns {
		if standIn == path {
			return true
		}
	}
	return false
}

// writeOverlay stores contents in dir, and returns a file for go's -overlay flag
// that lays them over the user's own overlay.
func (e *Env) writeOverlay(dir string, contents map[string][]byte) (string, error) {
	all := overlay{map[string]string{}}
	maps.Copy(all.Replace, e.standIns)
	count := 0
	for path, content := range contents {
		count++
		all.Replace[path] = filepath.Join(dir, strconv.Itoa(count)+".go")
		if err := os.WriteFile(all.Replace[path], content, 0o600); err != nil {
			return "", err
		}
	}
	path := filepath.Join(dir, "overlay.json")
	data, err := json.Marshal(all)
	return path, errors.Join(err, os.WriteFile(path, data, 0o600))
}
