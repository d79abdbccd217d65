package main

import (
	"fmt"
	"strings"
	"time"
)

// table lays out rows, of which the first is urllint's.
func table(rows []row) string {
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
	if len(rows) > 1 {
		b.WriteString("| Fastest peer ÷ urllint |")
		for i, own := range rows[0].times {
			fastest := rows[1].times[i]
			for _, peer := range rows[2:] {
				fastest = min(fastest, peer.times[i])
			}
			fmt.Fprintf(&b, " **%.1f×** |", float64(fastest)/float64(own))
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
