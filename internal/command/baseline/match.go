package baseline

import (
	"slices"

	"github.com/urllint/urllint/internal/command/finding"
)

// A kind is what look-alike findings have in common.
type kind struct {
	scope
	finding.Identity
}

// A scope is a function in a file.
type scope struct{ file, function string }

func (e entry) scope() scope { return scope{e.File, e.Function} }

func (e entry) kind() kind { return kind{e.scope(), e.Unspaced()} }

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
	current, _ := b.match(findings, sources)
	newOfKind, newInPlace := map[kind]int{}, map[place]int{}
	for _, e := range b.entries {
		newOfKind[e.kind()]--
		newInPlace[e.place()]--
	}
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

// Stale counts the entries that match none of findings. It leaves out those that the run
// could not have matched: their file exists but was not analysed, or their rule is off.
func (b *Baseline) Stale(analysed []string, findings []finding.Finding, sources finding.Sources, off func(rule string) bool) (count int) {
	_, spare := b.match(findings, sources)
	decided := b.decidedBy(analysed)
	for _, entries := range spare {
		count += len(slices.DeleteFunc(entries, func(e entry) bool { return !decided(e) || off(e.Rule) }))
	}
	return count
}

// match returns an entry for each finding, and the entries of b that are left over.
//
// Another version of urllint may blame the same expression under another rule, or for another
// of its values. A finding with no entry of its kind therefore takes over a leftover one whose
// line of code is among the lines of its expression.
func (b *Baseline) match(findings []finding.Finding, sources finding.Sources) (current []entry, spare map[scope][]entry) {
	current, spare = b.describe(findings, sources), map[scope][]entry{}
	for _, e := range b.entries {
		spare[e.scope()] = append(spare[e.scope()], e)
	}
	matched := make([]bool, len(current))
	pair := func(fits func(i int, old entry) bool, takeOver bool) {
		for i, e := range current {
			candidates := spare[e.scope()]
			if j := slices.IndexFunc(candidates, func(old entry) bool { return !matched[i] && fits(i, old) }); j >= 0 {
				if takeOver {
					current[i] = candidates[j]
				}
				matched[i], spare[e.scope()] = true, slices.Delete(candidates, j, j+1)
			}
		}
	}
	inExpression := func(i int, old entry) bool {
		return sources[findings[i].File.Path].ExpressionHas(&findings[i], old.Code)
	}
	pair(func(i int, old entry) bool { return old == current[i] }, false)
	pair(func(i int, old entry) bool { return old.kind() == current[i].kind() }, false)
	pair(func(i int, old entry) bool {
		return old.place().below == current[i].place().below && inExpression(i, old)
	}, true)
	pair(inExpression, true)
	return current, spare
}
