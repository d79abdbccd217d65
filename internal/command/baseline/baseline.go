// Package baseline records the findings that a code base has accepted for now, and
// tells them from new ones.
package baseline

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/paths"
)

// A Baseline is the content of a baseline file.
type Baseline struct {
	path    string
	entries []entry
}

// An entry is one accepted finding.
type entry struct {
	File string `json:"file"` // with slashes, relative to the baseline
	finding.Identity
	Below string `json:"below"` // the line above; it only settles ties
}

// Update replaces the entries for the analysed files by findings. Entries for other
// files stay as long as those exist: they may lie outside the patterns or the build tags.
func (b *Baseline) Update(analysed []string, findings []finding.Finding, sources finding.Sources) {
	b.entries = slices.DeleteFunc(b.entries, b.decidedBy(analysed))
	b.entries = append(b.entries, b.describe(findings, sources)...)
	slices.SortFunc(b.entries, func(x, y entry) int {
		return cmp.Or(
			cmp.Compare(x.File, y.File),
			cmp.Compare(x.Function, y.Function),
			cmp.Compare(x.Rule, y.Rule),
			cmp.Compare(x.Code, y.Code),
			cmp.Compare(x.Value, y.Value),
			cmp.Compare(x.Below, y.Below),
		)
	})
}

// decidedBy returns a test for the entries on which a run has the last word: their file was analysed, or is gone.
func (b *Baseline) decidedBy(analysed []string) func(entry) bool {
	seen := map[string]bool{}
	for _, path := range analysed {
		seen[b.relative(path)] = true
	}
	return func(e entry) bool {
		_, err := os.Stat(paths.Follow(filepath.Dir(b.path), filepath.FromSlash(e.File)))
		return seen[e.File] || errors.Is(err, fs.ErrNotExist)
	}
}

// Len returns the number of findings that b holds.
func (b *Baseline) Len() int { return len(b.entries) }

func (b *Baseline) describe(findings []finding.Finding, sources finding.Sources) []entry {
	entries := make([]entry, len(findings))
	for i, f := range findings {
		source := sources[f.File.Path]
		entries[i] = entry{File: b.relative(f.File.Path), Identity: source.Identify(&f), Below: source.CodeAbove(&f)}
	}
	return entries
}

func (b *Baseline) relative(path string) string {
	return filepath.ToSlash(paths.Relative(filepath.Dir(b.path), path))
}
