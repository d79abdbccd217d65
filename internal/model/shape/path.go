package shape

// IsEncodedPath reports whether the string of a use is rightly encoded as a path throughout.
func (u *Use) IsEncodedPath() bool {
	p := u.Shape.Profile()
	return !p.Is(Unconstrained, PlusForSpace, PresumedFit) && p.Bytes.Within(Alphanumeric.With("$&+,-./:;=@_~!'()*"))
}
