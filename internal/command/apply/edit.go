// Package apply turns the fixes of findings into new file contents, and sees to it
// that writing them breaks nothing.
package apply

import (
	"bytes"
	"go/format"
	"slices"
	"sort"
	"strings"

	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/paths"
)

// Contents returns the new text of each file in which findings have fixes. It
// withholds and counts the fixes that overlap an earlier one. Paths that lead to
// one file share their fixes.
func Contents(findings []finding.Finding, sources finding.Sources) (contents map[string][]byte, overlaps int) {
	targets := map[string]string{}       // by path
	edits := map[string][]finding.Edit{} // by target
	for i := range findings {
		f := &findings[i]
		if f.Fix == nil {
			continue
		}
		target, ok := targets[f.File.Path]
		if !ok {
			target = paths.Resolve(f.File.Path)
			targets[f.File.Path] = target
		}
		if merged, ok := merge(edits[target], f.Fix.Edits); ok {
			edits[target] = merged
		} else {
			f.Withhold("it overlaps another fix")
			overlaps++
		}
	}
	contents = map[string][]byte{}
	for path, target := range targets {
		old := sources[path].Text
		if contents[path] = finding.Splice(old, 0, edits[target]); strings.HasSuffix(path, ".go") {
			contents[path] = keepFormatted(old, contents[path])
		}
	}
	return contents, overlaps
}

// merge adds one fix's edits to those accepted so far, which are in order, unless
// they overlap. An edit that two fixes share, such as an import, is made once.
func merge(accepted, edits []finding.Edit) ([]finding.Edit, bool) {
	after := func(edit finding.Edit) int {
		return sort.Search(len(accepted), func(i int) bool { return accepted[i].Compare(edit) > 0 })
	}
	var added []finding.Edit
	for _, edit := range edits {
		first, _ := slices.BinarySearchFunc(accepted, edit, finding.Edit.Compare)
		next := after(edit)
		if slices.Contains(accepted[first:next], edit) {
			continue
		}
		for _, neighbour := range accepted[max(next-1, 0):min(next+1, len(accepted))] {
			if neighbour.Start < edit.End && edit.Start < neighbour.End {
				return nil, false
			}
		}
		added = append(added, edit)
	}
	for _, edit := range added {
		accepted = slices.Insert(accepted, after(edit), edit)
	}
	return accepted, true
}

// keepFormatted formats fixed if old was formatted: fixes that are tidy alone can
// together shift an alignment or the order of imports.
func keepFormatted(old, fixed []byte) []byte {
	if !bytes.Equal(old, formatLike(old, old)) {
		return fixed
	}
	if formatted := formatLike(old, fixed); formatted != nil {
		return formatted
	}
	return fixed
}

// formatLike runs gofmt on text and gives it the line endings and the BOM of
// model. It returns nil if text does not parse.
func formatLike(model, text []byte) []byte {
	formatted, err := format.Source(text)
	if err != nil {
		return nil
	}
	if bytes.Contains(model, []byte("\r\n")) {
		formatted = bytes.ReplaceAll(formatted, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(model, []byte(finding.BOM)) {
		formatted = append([]byte(finding.BOM), formatted...)
	}
	return formatted
}
