package analyzer

import "cmp"

// inTemplate returns the policy for a fault whose URL a template may write.
func (p policy) inTemplate(f *fault) policy {
	if p.assumes = cmp.Or(p.assumes, doubtAboutTemplate(f)); f.action() != nil { // the template shows that it is a URL
		p.needs &^= urlDestination
	}
	return p
}

// doubtAboutTemplate returns what a repair assumes because a template writes the URL, or "".
func doubtAboutTemplate(f *fault) string {
	switch action, at := f.action(), f.state(); {
	case !f.use().InTemplate:
		return ""
	case action == nil && f.repair.Spot != nil: // the repair is in Go code
		return "templates print %s in no other way"
	case action == nil:
		return "" // no evidence is kept of a template's text
	case at.InQuery() && at.Started():
		return "%s brings no '&' of its own on purpose"
	case !at.InPage && !at.Scheme.Present:
		return "%s is part of a URL"
	default:
		return action.Doubt
	}
}
