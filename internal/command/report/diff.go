package report

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/urllint/urllint/internal/command/paths"
)

// Diff writes the change from the sources to contents as a patch for git apply.
// On a terminal it spells out control characters.
func (r *Report) Diff(w io.Writer, contents map[string][]byte, terminal *Terminal) error {
	byName := map[string]string{} // git patches no file through a symbolic link
	for path := range contents {
		byName[filepath.ToSlash(paths.Relative(r.Env.Dir, paths.Resolve(path)))] = path
	}
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		path := byName[name]
		patch := diff.Diff(patchName("a/"+name), r.Sources[path].Text, patchName("b/"+name), contents[path])
		_, patch, _ = bytes.Cut(patch, []byte("\n")) // the "diff" line adds nothing
		for line := range strings.Lines(string(patch)) {
			if terminal != nil {
				line = terminal.paint(patchColours[line[0]], Printable(strings.TrimRight(line, "\r\n"))) + "\n"
			}
			b.WriteString(line)
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}

var patchColours = map[byte]colour{'-': red, '+': green, '@': faint}

// patchName writes a file's name as git does, so that git and patch find its bytes and its end.
func patchName(name string) string {
	var b strings.Builder
	for _, c := range []byte(name) {
		if i := strings.IndexByte("\a\b\t\n\v\f\r\"\\", c); i >= 0 {
			b.WriteString(`\` + `abtnvfr"\`[i:i+1])
		} else if c < ' ' || c > '~' {
			fmt.Fprintf(&b, `\%03o`, c)
		} else {
			b.WriteByte(c)
		}
	}
	written := b.String()
	if written != name {
		written = `"` + written + `"`
	}
	if strings.Contains(name, " ") {
		written += "\t"
	}
	return written
}
