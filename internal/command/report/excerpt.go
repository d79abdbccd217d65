package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/finding"
)

// maxRunes is how much of a line is shown on either side of a value, and of the value.
const maxRunes = 200

var severityColours = map[analyzer.Severity]colour{analyzer.Error: red, analyzer.Warning: yellow}

// Excerpts writes the first finding of each cause with its source line and its fix, and counts the others.
func (r *Report) Excerpts(w io.Writer, t *Terminal) error {
	var b strings.Builder
	for _, group := range byCause(r.Findings) {
		f := group[0]
		source, tint := r.Sources[f.File.Path], severityColours[f.Severity]
		heading := t.paint(tint, f.Rule+":") + " " + Printable(f.Text())
		if f.Severity == analyzer.Error {
			heading = t.paint(alarm, "ERROR") + " " + heading
		}
		fmt.Fprintf(&b, "%s %s\n", t.paint(bold, r.place(f.From)+":"), heading)

		number := source.LineAt(f.Start)
		before, value, after := split(source, number, &f)
		fmt.Fprintf(&b, "%s %s%s%s\n", t.paint(faint, fmt.Sprintf("%6d |", number)), before, t.paint(tint, value), after)
		underline := strings.Repeat("^", max(columns(value), 1)) + " " + string(f.Severity)
		fmt.Fprintf(&b, "%s %s%s\n", t.paint(faint, "       |"), strings.Repeat(" ", columns(before)), t.paint(tint, underline))

		for _, step := range f.Steps {
			if step.Position.Filename != f.From.Filename || step.Position.Line != f.From.Line {
				fmt.Fprintf(&b, "   see: %s: %s\n", r.place(step.Position), Printable(step.Message))
			}
		}
		if f.Fix != nil {
			fmt.Fprintf(&b, "   fix: %s\n", Printable(f.Fix.Title()))
			for _, change := range changes(source, f.Fix) {
				change.write(&b, t, number)
			}
		} else if f.Withheld != "" {
			fmt.Fprintf(&b, "   no fix: %s\n", Printable(f.Withheld))
		}
		if others := group[1:]; len(others) > 0 {
			places := FirstFew(others, func(f finding.Finding) string { return r.place(f.From) })
			fmt.Fprintf(&b, "  also: %d more with the same value: %s\n", len(others), places)
		}
		b.WriteByte('\n')
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// split cuts a line around a finding's value.
func split(source *finding.Source, number int, f *finding.Finding) (before, value, after string) {
	line, start := source.Line(number)
	from := min(max(f.Start-start, 0), len(line))
	to := min(max(f.End-start, from), len(line))
	before = string(line[:from])
	if runes := []rune(before); len(runes) > maxRunes {
		before = "…" + string(runes[len(runes)-maxRunes:])
	}
	return display(before, maxRunes+1), display(string(line[from:to]), maxRunes), display(string(line[to:]), maxRunes)
}

// display prepares at most limit characters of code for the terminal.
func display(code string, limit int) string {
	if head := fmt.Sprintf("%.*s", limit, code); head != code {
		code = head + "…"
	}
	return strings.ReplaceAll(Printable(code), "\t", "    ")
}

// columns returns the room that text takes on a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// A change is a run of lines with the edits to them.
type change struct {
	source      *finding.Source
	first, last int
	edits       []finding.Edit
}

// changes groups a fix's edits by the lines they touch, leaving out the imports.
func changes(source *finding.Source, fix *finding.Fix) (all []change) {
	for _, edit := range slices.DeleteFunc(finding.InOrder(fix.Edits), func(e finding.Edit) bool { return e.Import }) {
		first, last := source.LineAt(edit.Start), source.LineAt(edit.End)
		if edit.New == "" && last > first && edit.Start == source.Offset(first, 1) && edit.End == source.Offset(last, 1) {
			last-- // it deletes whole lines
		}
		if len(all) == 0 || all[len(all)-1].last < first {
			all = append(all, change{source: source, first: first})
		}
		c := &all[len(all)-1]
		c.last, c.edits = last, append(c.edits, edit)
	}
	return all
}

// write shows the old lines and the new; the old not if they are the line already shown.
func (c change) write(b *strings.Builder, t *Terminal, shown int) {
	lines := func(text []byte, sign string, tint colour) {
		for line := range strings.Lines(string(text)) {
			b.WriteString(t.paint(tint, "       "+sign+" "+display(strings.TrimRight(line, "\r\n"), 3*maxRunes)) + "\n")
		}
	}
	start, end := c.source.Offset(c.first, 1), len(c.source.Text)
	if next := c.source.Offset(c.last+1, 1); c.source.LineAt(next) > c.last {
		end = next
	}
	old := c.source.Text[start:end]
	if c.first != shown || c.last != shown {
		lines(old, "-", red)
	}
	lines(finding.Splice(old, start, c.edits), "+", green)
}

// Summary returns the closing count, with the command that fixes what can be fixed. That may include the unsafe fixes.
func (r *Report) Summary(fixCommand string, includesUnsafe bool) string {
	if len(r.Findings) == 0 {
		return "No findings."
	}
	errors, fixes := 0, map[finding.Safety]int{}
	for _, f := range r.Findings {
		if fixes[f.Safety()]++; f.Severity == analyzer.Error {
			errors++
		}
	}
	if includesUnsafe {
		fixes[finding.Safe], fixes[finding.Unsafe] = fixes[finding.Safe]+fixes[finding.Unsafe], 0
	}
	summary := fmt.Sprintf("%s: %s, %s.", Count(len(r.Findings), "finding"), Count(errors, "error"), Count(len(r.Findings)-errors, "warning"))
	if n := fixes[finding.Unsafe]; n > 0 {
		summary += fmt.Sprintf(" -unsafe-fixes is needed for %d.", n)
	}
	if n := fixes[finding.Safe]; n > 0 {
		summary += fmt.Sprintf(" To fix %d: %s", n, Printable(fixCommand))
	}
	return summary
}
