package report

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/paths"
	"github.com/urllint/urllint/internal/version"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	sourceRoot  = "%SRCROOT%"

	// GitHub's upload action adds the fingerprint that GitHub reads, primaryLocationLineHash, and warns about a different one.
	fingerprintKey = "urllintFinding/v1"
)

// SARIF writes the report in SARIF 2.1.0, with paths from the repository's root.
func (r *Report) SARIF(w io.Writer) error {
	root := r.repositoryRoot()
	run := sarifRun{
		ColumnKind:  "utf16CodeUnits",
		BaseIDs:     map[string]sarifArtifact{sourceRoot: {URI: strings.TrimSuffix(fileURI(root), "/") + "/"}},
		Invocations: []sarifInvocation{{Successful: len(r.Errors) == 0}},
		Results:     []sarifResult{},
	}
	run.Tool.Driver = sarifDriver{Name: analyzer.Analyzer.Name, Version: version.String()}
	for _, rule := range analyzer.Rules() {
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, describeRule(rule))
	}
	notify := func(level analyzer.Severity, messages []string) {
		for _, message := range messages {
			notification := sarifNotification{Level: level, Message: plainMessage(r.Env.Shorten(message))}
			run.Invocations[0].Notifications = append(run.Invocations[0].Notifications, notification)
		}
	}
	notify(analyzer.Error, r.Errors)
	notify(analyzer.Warning, r.Notes)

	seen := map[cache.Key]int{}
	for _, f := range r.Findings {
		source, artifact := r.Sources[f.File.Path], artifactAt(root, f.File.Path)
		id := source.Identify(&f).Unspaced()
		key := cache.NewHash(artifact.URI, id.Function, id.Rule, id.Value, id.Code).Key()
		seen[key]++
		result := sarifResult{
			RuleID:       f.Rule,
			RuleIndex:    slices.IndexFunc(run.Tool.Driver.Rules, func(rule sarifRule) bool { return rule.ID == f.Rule }),
			Level:        f.Severity,
			Message:      plainMessage(f.Text()),
			Locations:    []sarifLocation{{Physical: sarifPhysical{artifact, regionOf(source, f.Start, f.End)}}},
			Fingerprints: map[string]string{fingerprintKey: fmt.Sprintf("%x:%d", key[:8], seen[key])},
		}
		result.Properties.FixSafety = f.Safety()
		result.CodeFlows = codeFlows(root, f.Steps, result.Locations[0])
		for _, fix := range f.Fixes() {
			change := sarifChange{Artifact: artifact}
			for _, edit := range finding.InOrder(fix.Edits) {
				change.Replacements = append(change.Replacements, sarifReplacement{regionOf(source, edit.Start, edit.End), sarifText{Text: edit.New}})
			}
			result.Fixes = append(result.Fixes, sarifFix{plainMessage(fix.Title()), []sarifChange{change}})
		}
		run.Results = append(run.Results, result)
	}
	return writeJSON(w, sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}})
}

// codeFlows returns the way of a value from its source, past the finding, to its destination.
func codeFlows(root string, steps []analyzer.Step, found sarifLocation) []sarifCodeFlow {
	if len(steps) == 0 {
		return nil
	}
	found.Message = plainMessage("the fault")
	before, after := []sarifFlowStep{}, []sarifFlowStep{{found}}
	for _, step := range steps {
		where := sarifPhysical{artifactAt(root, step.Position.Filename), sarifRegion{StartLine: step.Position.Line}}
		if at := (sarifFlowStep{sarifLocation{where, plainMessage(step.Message)}}); step.Before {
			before = append(before, at)
		} else {
			after = append(after, at)
		}
	}
	return []sarifCodeFlow{{[]sarifThreadFlow{{append(before, after...)}}}}
}

func describeRule(rule analyzer.Rule) sarifRule {
	firstParagraph, _, _ := strings.Cut(rule.Doc, "\n\n")
	return sarifRule{
		ID:       rule.ID,
		Short:    sarifText{Text: rule.Summary},
		Full:     sarifText{Text: cmp.Or(firstParagraph, rule.Summary)},
		Help:     sarifText{Text: rule.Markdown(), Markdown: rule.Markdown()},
		Defaults: sarifDefaults{Enabled: rule.Default, Level: rule.Severity},
	}
}

// plainMessage keeps text from being read as placeholders or as a link.
func plainMessage(text string) sarifText {
	text = strings.NewReplacer("{", "{{", "}", "}}").Replace(text)
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return sarifText{Text: text}
}

// repositoryRoot returns the root of the git checkout, or else of the Go code.
func (r *Report) repositoryRoot() string {
	if git := paths.Above(paths.Resolve(r.Env.Dir), ".git"); git != "" {
		return filepath.Dir(git)
	}
	return cmp.Or(r.Env.Root(), r.Env.Dir)
}

func artifactAt(root, path string) sarifArtifact {
	if relative := paths.Relative(root, path); filepath.IsLocal(relative) {
		return sarifArtifact{URI: (&url.URL{Path: filepath.ToSlash(relative)}).String(), BaseID: sourceRoot}
	}
	return sarifArtifact{URI: fileURI(path)}
}

func fileURI(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func regionOf(source *finding.Source, start, end int) (region sarifRegion) {
	locate := func(offset int) (line, column int) {
		line = source.LineAt(offset)
		_, lineStart := source.Line(line)
		return line, 1 + len(utf16.Encode([]rune(string(source.Text[min(lineStart, offset):offset]))))
	}
	region.StartLine, region.StartColumn = locate(start)
	region.EndLine, region.EndColumn = locate(end)
	return region
}
