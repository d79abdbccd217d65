// Package report writes findings for people and for programs.
package report

import (
	"encoding/json"
	"fmt"
	"go/token"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
)

// A Report is what a run has to say.
type Report struct {
	Findings []finding.Finding
	Sources  finding.Sources
	Errors   []string
	Notes    []string // what else the user should know, such as code that was left out
	Env      *load.Env
}

// Lines writes one line for each finding.
func (r *Report) Lines(w io.Writer) error {
	var b strings.Builder
	for _, f := range r.Findings {
		b.WriteString(r.Line(&f) + "\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// Line returns a finding as "file:line:column: rule: message".
func (r *Report) Line(f *finding.Finding) string {
	return r.place(f.From) + ": " + Printable(f.Message)
}

func (r *Report) place(position token.Position) string {
	return Printable(r.Env.Shorten(position.String()))
}

// Printable spells out the characters of text that could break a line or command
// a terminal.
func Printable(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == '\t' || strconv.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			b.WriteString(text[:size])
		} else {
			b.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return b.String()
}

// Count returns "1 noun" or "n nouns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// FirstFew lists the start of items, each as show returns it.
func FirstFew[T any](items []T, show func(T) string) string {
	const most = 5
	var shown []string
	for _, item := range items[:min(len(items), most)] {
		shown = append(shown, show(item))
	}
	if len(items) > most {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}

func writeJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	return encoder.Encode(document)
}
