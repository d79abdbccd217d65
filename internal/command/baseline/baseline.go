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

// A kind is what look-alike findings have in common.
type kind struct {
	file string
	finding.Identity
}

func (e entry) kind() kind { return kind{e.File, e.Unspaced()} }

// A place is a kind below a certain line.
type place struct {
	kind
	below string
}

func (e entry) place() place { return place{e.kind(), finding.Unspaced(e.Below)} }

// Filter returns the findings that b does not hold. Where look-alikes have become
// more, it lets through all that are not in their old place, so that the new one
// is never taken for an old one.
func (b *Baseline) Filter(findings []finding.Finding, sources finding.Sources) []finding.Finding {
	newOfKind, newInPlace := map[kind]int{}, map[place]int{}
	for _, e := range b.entries {
		newOfKind[e.kind()]--
		newInPlace[e.place()]--
	}
	current := b.describe(findings, sources)
	for _, e := range current {
		newOfKind[e.kind()]++
		newInPlace[e.place()]++
	}
	var fresh []finding.Finding
	for i, e := range current {
		if newOfKind[e.kind()] > 0 && newInPlace[e.place()] > 0 {
			fresh = append(fresh, findings[i])
		}
	}
	return fresh
}

// Update replaces the entries for the analysed files by findings. Entries for other
// files stay as long as those exist: they may lie outside the patterns or the build tags.
func (b *Baseline) Update(analysed []string, findings []finding.Finding, sources finding.Sources) {
	replaced := map[string]bool{}
	for _, path := range analysed {
		replaced[b.relative(path)] = true
	}
	b.entries = slices.DeleteFunc(b.entries, func(e entry) bool {
		_, err := os.Stat(paths.Follow(filepath.Dir(b.path), filepath.FromSlash(e.File)))
		return replaced[e.File] || errors.Is(err, fs.ErrNotExist)
	})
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
