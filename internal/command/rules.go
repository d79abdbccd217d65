package command

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urllint/urllint/analyzer"
)

// listRules serves "urllint rules".
func listRules(w io.Writer, args []string) error {
	if len(args) > 0 {
		return usageError{errors.New("rules takes no arguments; write ./rules for a package of that name")}
	}
	const row = "%-18s%-9s%-10s%s\n"
	table := fmt.Sprintf(row, "RULE", "DEFAULT", "SEVERITY", "REPORTS")
	for _, rule := range analyzer.Rules() {
		table += fmt.Sprintf(row, rule.ID, onOrOff(rule), rule.Severity, rule.Summary)
	}
	_, err := io.WriteString(w, table)
	return err
}

// explain serves "urllint explain RULE".
func explain(w io.Writer, args []string) error {
	var ids []string
	for _, rule := range analyzer.Rules() {
		if len(args) == 1 && args[0] == rule.ID {
			_, err := fmt.Fprintf(w, "%s (%s by default, severity up to %s)\n\n%s", rule.ID, onOrOff(rule), rule.Severity, rule.Markdown())
			return err
		}
		ids = append(ids, rule.ID)
	}
	problem := "explain takes one rule"
	if len(args) == 1 {
		problem = fmt.Sprintf("unknown rule %q", args[0])
	}
	return usageError{fmt.Errorf("%s; the rules are %s", problem, strings.Join(ids, ", "))}
}

func onOrOff(rule analyzer.Rule) string {
	if rule.Default {
		return "on"
	}
	return "off"
}
