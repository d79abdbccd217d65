package shape

import "math/bits"

// A Presumption is a reason to take text as fit for any part of a URL, without proof.
type Presumption uint32

const (
	// The text is encoded, by the look of the code.

	PieceOfURL      Presumption = 1 << iota // strings.Split(u.String(), "/")[3] is encoded as its URL is
	EncodedByHand                           // fmt.Fprintf(&b, "%%%02X", c)
	ChosenBytes                             // b.WriteByte(s[i]): code that copies single bytes chooses them
	DeliberatePairs                         // strings.ReplaceAll(s, ",", "&") makes pairs on purpose
	EscapedInPlace                          // c.Key = url.QueryEscape(c.Key), before or after other functions read it
	StaysFit                                // a field that was escaped or validated before unknown code got its struct
	NamedEscaped                            // escapedName, or encodeName(s) with no body in sight
	EnumName                                // level.String() for an integer type
	Padding                                 // bytes.Repeat(zero, n)

	// What makes the text is out of sight.

	CallersMapping   // escape(s), where escape is a parameter
	UnknownReplacer  // r.Replace(s)
	UnknownLayout    // t.Format(layout)
	UnknownFormat    // fmt.Sprintf(format, args...)
	UnknownWriter    // write(&b), where write has no body in sight
	AssignedLater    // a variable that is set after the closure that reads it
	TemplateFunction // {{escape .Name}} or {{template "name"}}
	IllTyped         // the code does not type-check

	// PresumedFit holds every presumption.
	PresumedFit Presumption = 1<<iota - 1
)

var presumed = func() (shapes []*Shape) {
	for p := Presumption(1); p < PresumedFit; p <<= 1 {
		shapes = append(shapes, Hole(p.Content()))
	}
	return shapes
}()

// Content returns the content of text that is fit for this reason.
func (p Presumption) Content() Content {
	return Content{Bytes: Alphanumeric, Traits: Traits{Presumed: p}}
}

// Presume returns text that is fit for one reason.
func Presume(p Presumption) *Shape { return presumed[bits.TrailingZeros32(uint32(p))] }

// PresumeUnlessKnown returns s if its bytes are known, and else text that is fit for the reason.
func PresumeUnlessKnown(s *Shape, p Presumption) *Shape {
	return Map(s, &Transform{Keeps: AllBytes, InPlace: true, Presumes: p})
}
