package shape

import (
	"go/types"
	"slices"
)

// maxStores is the number of stores up to which a field keeps their text.
const maxStores = 4

// A Cell is a parameter, field or package variable, with all that the package stores in it.
// It can be read only after the last store.
type Cell struct {
	Open           bool         // it also receives values that the package does not show
	Owned          bool         // a field of this package, with no sign that other code is meant to set it
	Default        *Shape       // such a value
	Initial        *Shape       // a package variable's initializer
	Reassigned     bool         // which is not its only value
	Object         types.Object // the field, variable or type; a parameter's function
	Var            *types.Var   // a parameter's declaration
	EscapedInPlace bool         // a field that is given its own escape, before or after any other function reads it
	Index          int          // a parameter's position
	Format         bool         // the parameter is a printf format, and stands for Sprintf(parameter, rest...)
	Keys           *Cell        // of the maps that a parameter receives, if they are asked for
	Owner          *Func        // a parameter's function

	stores []*Shape
	value  *Shape
	self   *Shape
}

// Shape returns the shape that reads the cell.
func (c *Cell) Shape() *Shape {
	if c.self == nil {
		c.self = &Shape{Kind: KindRef, Cell: c, has: hasRef}
		if c.Owner != nil {
			c.self.Kind, c.self.has = KindParam, paramFlag(c.Owner)
		}
	}
	return c.self
}

// Store records a value that the cell receives.
func (c *Cell) Store(s *Shape) {
	if n := len(c.stores); n == 0 || c.stores[n-1] != s {
		c.stores = append(c.stores, s)
	}
}

// Fixed returns the one value of a package variable that no statement changes, or nil.
func (c *Cell) Fixed() *Shape {
	if c.Reassigned {
		return nil
	}
	return c.Initial
}

// Stores returns the values that the cell has received so far.
func (c *Cell) Stores() []*Shape { return c.stores }

// Closed reports whether the package shows every value of the cell.
func (c *Cell) Closed() bool { return !c.Open && len(c.stores) > 0 }

// Value returns what the cell holds.
func (c *Cell) Value() *Shape {
	switch {
	case c.value != nil:
	case c.keepsText():
		c.value = node(KindChoice, c.stores...)
	default:
		c.value = Hole(c.Shape().Profile().Content)
	}
	return c.value
}

func (c *Cell) keepsText() bool {
	return c.Owner == nil && !c.EscapedInPlace && c.Closed() && len(c.stores) <= maxStores
}

func (c *Cell) measure(m *measurer) *Profile {
	switch {
	case c.Format:
		return Presume(UnknownFormat).profile // judged at each call
	case c.EscapedInPlace:
		return Presume(EscapedInPlace).profile
	case c.keepsText():
		return m.known(c.Value())
	}
	return &Profile{Content: c.blur(m), Dynamic: true}
}

// blur returns the content of all stores together.
func (c *Cell) blur(m *measurer) Content {
	var all Content
	if slices.ContainsFunc(c.stores, func(store *Shape) bool { return isRawConstant(m.known(store)) }) {
		all.Provenance = TakesRaw
	}
	for _, store := range c.stores {
		p := m.known(store)
		content := p.Content
		switch {
		case all.Is(TakesRaw) && !p.Dynamic: // so what looks like encoding in the others is data too
			content = Content{Bytes: p.Literal}
		case p.SpellsURL():
			content = content.AsURL()
		case p.Marks&LaterPair != 0:
			content = Content{Traits: TraitsOf(WholeQuery)}
		case content.Is(Escaped|PlusForSpace) && !content.Is(WholeURL|PathOnly) && (c.Owner != nil || content.Is(Unconstrained)):
			// An escaper that does not fit is judged at the call that passes it.
			content = Content{Bytes: Alphanumeric, Traits: TraitsOf(PassedEscaped)}
		}
		all = all.Union(content)
	}
	// Where a value came from says little about the next one, unless all are seen to come from there.
	const origins = RequestPath | RouteValue | FilePath | OSSeparated
	if c.Owner != nil {
		all.Traits = all.minus(unanimous).Without(origins)
	} else if c.Open || slices.ContainsFunc(c.stores, func(store *Shape) bool { return m.known(store).Dynamic && !m.known(store).Is(origins) }) {
		all.Provenance &^= origins
	}
	if c.Closed() || c.Owned && c.isComputed(m) {
		all.Provenance &^= SetByImporters
		return all
	}
	if all.Is(Escaped|PlusForSpace) && !all.Is(WholeURL|WholeQuery|PathOnly) {
		all.Encoding |= PassedEscaped
	}
	all.Traits = all.minus(unanimous).Without(Escaped|PlusForSpace, OSSeparated, PresumedFit)
	all.Source, all.From = "", "" // the values in sight are not all
	all = all.Union(m.known(c.Default).Content)
	all.Provenance |= SetByImporters
	return all
}

// isComputed reports whether the package only ever stores numbers, digests and the like. Other code is presumed to do as it does.
func (c *Cell) isComputed(m *measurer) (computed bool) {
	for _, store := range c.stores {
		p := m.known(store)
		if !p.IsPlain() || p.Bytes.HasAny(Syntax) {
			return false
		}
		computed = computed || p.Dynamic && Digits.Within(p.Bytes) // and no choice among constants
	}
	return computed
}

func isRawConstant(p *Profile) bool { return !p.Dynamic && p.Bytes.HasAny(" %") }
