package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// table lays out rows, of which the first few are urllint's own.
func table(rows []row, own int) string {
	var b strings.Builder
	b.WriteString("| |")
	for _, s := range scenarios {
		fmt.Fprintf(&b, " %s |", s.title)
	}
	fmt.Fprintf(&b, " Peak memory |\n|---|%s\n", strings.Repeat("--:|", len(scenarios)+1))
	for _, r := range rows {
		fmt.Fprintf(&b, "| %s |", r.title)
		for _, took := range r.times {
			fmt.Fprintf(&b, " %s |", seconds(took))
		}
		if r.memory > 0 {
			fmt.Fprintf(&b, " %d MB", r.memory/1e6)
		}
		b.WriteString(" |\n")
	}
	if own == len(rows) {
		return b.String()
	}
	for _, r := range rows[:own] {
		fmt.Fprintf(&b, "| Fastest peer ÷ %s |", r.title)
		for i, took := range r.times {
			fastest := slices.MinFunc(rows[own:], func(a, b row) int { return cmp.Compare(a.times[i], b.times[i]) })
			fmt.Fprintf(&b, " **%.1f×** |", float64(fastest.times[i])/float64(took))
		}
		b.WriteString(" |\n")
	}
	return b.String()
}

func seconds(d time.Duration) string {
	if d < 10*time.Second {
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
