package shape

// Traits are what a value already is, as four small sets.
type Traits struct {
	Encoding   Encoding
	Structure  Structure
	Provenance Provenance
	Presumed   Presumption
}

// Encoding tells what has been done to the bytes of a value.
type Encoding uint8

const (
	Escaped       Encoding = 1 << iota // url.PathEscape(s): it holds percent escapes that an escaper wrote
	PlusForSpace                       // url.QueryEscape(s): a space in it is written as '+'
	Spelled                            // "a%20b": constant text with a '%XX' or '+' that may be encoding
	PassedEscaped                      // f(url.QueryEscape(s)): a parameter or field that receives escaped text somewhere
	Decoded                            // r.FormValue("q"): it is taken out of a URL and decoded
	MaybeEncoded                       // c.Param("id") in gin: it is decoded unless a setting says otherwise
	NotQuery                           // u.EscapedPath(): encoded text of a part in which '+' is a plus
)

// Structure tells which parts of a URL a value spans.
type Structure uint8

const (
	Segments     Structure = 1 << iota // path.Join(a, b)
	WholeQuery                         // values.Encode()
	WholeURL                           // r.Referer(): an encoded URL or reference
	PathOnly                           // u.EscapedPath(): an encoded path without its query
	RequestURI                         // r.RequestURI: the encoded path of a request, with its query
	FromURLType                        // u.String(), which has a scheme as a rule
	AddsQuery                          // b.Add("q", q): it stands for the query that a URL type writes
	AddsFragment                       // b.Fragment("top"): it stands for the fragment that a URL type writes
)

// Provenance tells where a value comes from.
type Provenance uint16

const (
	Unconstrained  Provenance = 1 << iota // os.Getenv("Q"): nothing limits what it holds
	SetByImporters                        // func Search(q string): a parameter or field that other modules set
	TakesRaw                              // search("red shoes"): a parameter that is given constants which no URL can hold
	RequestPath                           // r.URL.Path
	RouteValue                            // r.PathValue("id")
	FilePath                              // entry.Name()
	Climbs                                // filepath.Rel(a, b), which may start with ".."
	OSSeparated                           // filepath.Join(a, b), which has backslashes on Windows
	BareHost                              // u.Hostname(), which has no brackets around an IPv6 address
	FoldSorted                            // an element of a list that is sorted without regard to case
)

// A Trait is one or more members of one of the four sets.
type Trait interface{ traits() Traits }

func (e Encoding) traits() Traits    { return Traits{Encoding: e} }
func (s Structure) traits() Traits   { return Traits{Structure: s} }
func (p Provenance) traits() Traits  { return Traits{Provenance: p} }
func (p Presumption) traits() Traits { return Traits{Presumed: p} }

// AllTraits holds every trait.
var AllTraits = Traits{^Encoding(0), ^Structure(0), ^Provenance(0), PresumedFit}

// TraitsOf returns the given traits together.
func TraitsOf(list ...Trait) Traits { return Traits{}.With(list...) }

// Is reports whether t has one of the traits.
func (t Traits) Is(list ...Trait) bool { return t.common(TraitsOf(list...)) != Traits{} }

// IsPlain reports whether t has no trait but the given ones.
func (t Traits) IsPlain(but ...Trait) bool { return t.Without(but...) == Traits{} }

// With returns t and the given traits.
func (t Traits) With(list ...Trait) Traits {
	for _, trait := range list {
		t = t.plus(trait.traits())
	}
	return t
}

// Without returns t without the given traits.
func (t Traits) Without(list ...Trait) Traits { return t.minus(TraitsOf(list...)) }

func (t Traits) plus(u Traits) Traits {
	return Traits{t.Encoding | u.Encoding, t.Structure | u.Structure, t.Provenance | u.Provenance, t.Presumed | u.Presumed}
}

func (t Traits) minus(u Traits) Traits {
	return Traits{t.Encoding &^ u.Encoding, t.Structure &^ u.Structure, t.Provenance &^ u.Provenance, t.Presumed &^ u.Presumed}
}

func (t Traits) common(u Traits) Traits { return t.minus(t.minus(u)) }
