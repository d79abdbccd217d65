// Package ruleflags defines the flags that set the analyzer's options.
package ruleflags

import (
	"flag"
	"strings"

	"github.com/urllint/urllint/analyzer"
)

// Define adds the flags to flags. [analyzer.New] checks their values.
func Define(flags *flag.FlagSet, options *analyzer.Options) {
	flags.Func("enable", "turn on these `rules`, comma-separated, or all", appendTo(&options.Enable))
	flags.Func("disable", "turn off these `rules`, comma-separated", appendTo(&options.Disable))
	flags.StringVar(&options.Style, "style", "", "the `style` of the fixes: auto (default), builder or stdlib")
	flags.StringVar((*string)(&options.Severity), "severity", "", "report only findings of at least this `severity`: error or warning")
	flags.Func("follow", "also follow values into the packages with these `prefixes`, comma-separated", appendTo(&options.Follow))
	flags.BoolVar(&options.Generated, "generated", false, "also report findings in generated files")
}

func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, strings.Fields(strings.ReplaceAll(value, ",", " "))...)
		return nil
	}
}
