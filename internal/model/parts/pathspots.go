package parts

import (
	"slices"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// PathSpots returns the values that land in the path if the string of a use is read as a URL.
func PathSpots(u *shape.Use, index *refs.Index) []*Spot {
	link := *u
	link.Sink = shape.Link
	return slices.DeleteFunc(Walk([]shape.Use{link}, index).Spots, func(s *Spot) bool { return s.Part != Path || !s.HasSlash() })
}
