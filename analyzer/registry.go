package analyzer

import (
	"fmt"
	"slices"
	"strings"
)

// registry lists the rules, the most specific first: of those that find fault with an expression, the first names it.
var registry = []*Rule{
	&signedQuery,
	&afterFragment,
	&doubleEncode,
	&wrongEscape,
	&wrongUnescape,
	&missingUnescape,
	&rawPath,
	&lostQuery,
	&sharedBuilder,
	&userinfoConcat,
	&literalPlus,
	&querySeparator,
	&queryConcat,
	&invalidURL,
	&pathConcat,
	&unescapedPath,
	&unknownBase,
	&sensitiveQuery,
	&handBuiltQuery,
	&unusedIgnore,
}

// Rules returns the rules, the most specific first.
func Rules() []Rule {
	rules := make([]Rule, len(registry))
	for i, rule := range registry {
		rules[i] = *rule
	}
	return rules
}

func ruleIDs() []string {
	ids := make([]string, len(registry))
	for i, rule := range registry {
		ids[i] = rule.ID
	}
	return ids
}

// checkIDs returns an error that names the first id which is neither a rule's nor "all".
func checkIDs(ids []string) error {
	for _, id := range ids {
		if id != "all" && !slices.Contains(ruleIDs(), id) {
			return fmt.Errorf("unknown rule %q: use all or one of %s", id, strings.Join(slices.Sorted(slices.Values(ruleIDs())), ", "))
		}
	}
	return nil
}

// enabled returns the rules that are on. A rule's own id outranks "all", and otherwise disabling wins.
func (o *Options) enabled() []*Rule {
	return slices.DeleteFunc(slices.Clone(registry), func(rule *Rule) bool {
		switch {
		case slices.Contains(o.Disable, rule.ID):
			return true
		case slices.Contains(o.Enable, rule.ID):
			return false
		}
		return slices.Contains(o.Disable, "all") || !rule.Default && !slices.Contains(o.Enable, "all")
	})
}
