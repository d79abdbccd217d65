package analyzer

import (
	"errors"
	"flag"
	"strings"

	"github.com/urllint/urllint/fixes"
)

// Options are the settings of an analyzer. The zero value is the default.
type Options struct {
	// Enable and Disable hold rule ids, or "all".
	Enable, Disable []string
	// Style is "builder", for fixes that call encodingrules, or "stdlib".
	Style string
	// SkipDependencies leaves out the standard library and downloaded modules,
	// for drivers that run an analyzer on them only for its facts.
	SkipDependencies bool
}

func (o *Options) check() error {
	_, err := fixes.ParseStyle(o.Style)
	return errors.Join(checkIDs(o.Enable), checkIDs(o.Disable), err)
}

func (o *Options) register(flags *flag.FlagSet) {
	flags.Var((*idList)(&o.Enable), "enable", "turn on these `rules`, separated by commas, or all")
	flags.Var((*idList)(&o.Disable), "disable", "turn off these `rules`, separated by commas, or all")
	flags.Var((*styleName)(&o.Style), "style", "what fixes call: builder (encodingrules, the default) or stdlib (net/url)")
}

type idList []string

func (l *idList) String() string { return strings.Join(*l, ",") }

func (l *idList) Set(value string) error {
	ids := strings.Fields(strings.ReplaceAll(value, ",", " "))
	if err := checkIDs(ids); err != nil {
		return err
	}
	*l = append(*l, ids...)
	return nil
}

type styleName string

func (s *styleName) String() string { return string(*s) }

func (s *styleName) Set(value string) error {
	style, err := fixes.ParseStyle(value)
	if err == nil {
		*s = styleName(style)
	}
	return err
}
