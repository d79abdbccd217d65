package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/urllint/urllint/internal/command/paths"
)

// These keep text from ending a workflow command, or one of its properties.
var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes the report as annotations for GitHub Actions, with paths from the repository's root.
func (r *Report) GitHub(w io.Writer) error {
	root := r.repositoryRoot()
	var b strings.Builder
	for _, f := range r.Findings {
		region := regionOf(r.Sources[f.File.Path], f.Start, f.End)
		file := githubProperty.Replace(filepath.ToSlash(paths.Relative(root, f.File.Path)))
		fmt.Fprintf(&b, "::%s file=%s,line=%d,endLine=%d", f.Severity, file, region.StartLine, region.EndLine)
		if region.StartLine == region.EndLine { // GitHub takes columns only within one line
			fmt.Fprintf(&b, ",col=%d,endColumn=%d", region.StartColumn, region.EndColumn)
		}
		fmt.Fprintf(&b, ",title=urllint::%s\n", githubMessage.Replace(Printable(f.Message)))
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&b, "::notice title=urllint::%s\n", githubMessage.Replace(note))
	}
	for _, message := range r.Errors {
		fmt.Fprintf(&b, "::error title=urllint::%s\n", githubMessage.Replace(r.Env.Shorten(message)))
	}
	_, err := io.WriteString(w, b.String())
	return err
}
