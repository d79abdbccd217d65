package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// labels tell, by repository and by "file:line", whether a finding there is a "bug", "harmless" or "false".
type labels map[repository]map[string]string

type repository struct{ name, commit string }

var verdicts = []string{"bug", "harmless", "false"}

// parseLabels reads a header and lines of repository, commit, place and label, separated by tabs.
func parseLabels(table string) (labels, error) {
	all := labels{}
	for i, line := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		row := strings.Split(strings.TrimSpace(line), "\t")
		if len(row) != 4 || !slices.Contains(verdicts, row[3]) {
			return nil, fmt.Errorf("line %d: want a repository, a commit, a place and one of %q", i+2, verdicts)
		}
		repo := repository{row[0], row[1]}
		if all[repo] == nil {
			all[repo] = map[string]string{}
		}
		all[repo][row[2]] = row[3]
	}
	return all, nil
}

// score lists the bugs that are missed and the findings that have no label, and counts all findings by severity and label.
func score(all labels, lint func(folder string) (findings, error)) (string, error) {
	var b strings.Builder
	counts := map[[2]string]int{}
	for _, repo := range slices.SortedFunc(maps.Keys(all), func(a, b repository) int { return cmp.Compare(a.name, b.name) }) {
		found, err := lint(strings.ReplaceAll(repo.name, "/", "+"))
		if err != nil {
			return "", fmt.Errorf("%s at %s: %w", repo.name, repo.commit, err)
		}
		unreported := maps.Clone(all[repo])
		for _, key := range slices.Sorted(maps.Keys(found)) {
			f := found[key]
			place := f.Posn[:strings.LastIndexByte(f.Posn, ':')]
			label := all[repo][place]
			if label == "" {
				fmt.Fprintf(&b, "unlabelled %s %s %s: %s\n", f.Severity, repo.name, f.Posn, f.Message)
			}
			counts[[2]string{f.Severity, label}]++
			delete(unreported, place)
		}
		for _, place := range slices.Sorted(maps.Keys(unreported)) {
			if unreported[place] == "bug" {
				fmt.Fprintf(&b, "missed %s %s\n", repo.name, place)
			}
		}
	}
	for _, severity := range []string{"error", "warning"} {
		fmt.Fprintf(&b, "%ss:", severity)
		for _, label := range verdicts {
			fmt.Fprintf(&b, " %d %s,", counts[[2]string{severity, label}], label)
		}
		fmt.Fprintf(&b, " %d unlabelled\n", counts[[2]string{severity, ""}])
	}
	return b.String(), nil
}
