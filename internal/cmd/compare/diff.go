package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// compare lists the differences, and then counts them by rule.
func compare(old, new findings) string {
	type tally struct{ gained, lost, changed int }
	byRule := map[string]tally{}
	both := findings{}
	maps.Copy(both, old)
	maps.Copy(both, new)

	var b strings.Builder
	for _, key := range slices.Sorted(maps.Keys(both)) {
		before, was := old[key]
		after, is := new[key]
		f, t := both[key], byRule[both[key].Category]
		switch changes := changes(before, after); {
		case !was:
			t.gained++
			fmt.Fprintf(&b, "+ %s: %s\n", f.Posn, f.Message)
		case !is:
			t.lost++
			fmt.Fprintf(&b, "- %s: %s\n", f.Posn, f.Message)
		case changes != "":
			t.changed++
			fmt.Fprintf(&b, "~ %s: %s\n%s", f.Posn, f.Message, changes)
		default:
			continue
		}
		byRule[f.Category] = t
	}
	for _, rule := range slices.Sorted(maps.Keys(byRule)) {
		t := byRule[rule]
		fmt.Fprintf(&b, "%s: %d gained, %d lost, %d changed\n", rule, t.gained, t.lost, t.changed)
	}
	fmt.Fprintf(&b, "findings: %d before, %d after\n", len(old), len(new))
	return b.String()
}

// changes describes how a finding differs between the builds.
func changes(before, after finding) string {
	var b strings.Builder
	if before.Message != after.Message {
		fmt.Fprintf(&b, "\tmessage was: %s\n", before.Message)
	}
	if before.Severity != after.Severity {
		fmt.Fprintf(&b, "\tseverity: %s, was %s\n", after.Severity, before.Severity)
	}
	if is, was := describe(after.Fixes), describe(before.Fixes); is != was {
		fmt.Fprintf(&b, "\tfix: %s\n\twas: %s\n", is, was)
	}
	return b.String()
}

func describe(fixes []fix) string {
	if len(fixes) == 0 {
		return "none"
	}
	var edits []string
	for _, e := range fixes[0].Edits {
		edits = append(edits, fmt.Sprintf("%d-%d %#q", e.Start, e.End, e.New))
	}
	return strings.Join(edits, ", ")
}
