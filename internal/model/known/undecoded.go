package known

// Undecoded tells what kind of text a member hands out of a URL without decoding it.
type Undecoded uint8

const (
	_            Undecoded = iota
	RouteValue             // c.Params("name") in fiber; its first constant argument names it
	RouteAtTimes           // c.Param("name") in echo, which is encoded only if the request has a RawPath
	PathText               // u.EscapedPath()
	OpaqueText             // u.Opaque
	QueryText              // u.RawQuery
	TargetText             // r.RequestURI
	URLText                // u.String()
)

// undecoded adds that the result is still encoded.
func (e Entry) undecoded(kind Undecoded) Entry {
	e.Undecoded = kind
	return e
}

// onFiles adds that the arguments which are taken verbatim name files.
func (e Entry) onFiles() Entry {
	e.Files = true
	return e
}
