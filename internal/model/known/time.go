package known

import (
	"time"

	"github.com/urllint/urllint/internal/model/shape"
)

// What a time.Time holds. Only the offset of a zone can start with '+'.
var (
	// Zoned is a time in any zone.
	Zoned = limited("+-:.= ", "a zoned time")
	// UTC is a time without an offset.
	UTC = limited("-:.= ", "a time")
)

// TimeLayout returns what a layout makes of a time, by formatting one in UTC, and west and east of it.
func TimeLayout(layout string) shape.Transform {
	in := func(zone string, offset int) shape.Set {
		return shape.SetOf(time.Date(2001, 2, 3, 4, 5, 6, 7, time.FixedZone(zone, offset)).Format(layout))
	}
	t := shape.Transform{Adds: shape.Digits.Union(in("UTC", 0)), Source: "a formatted time"}
	if east := in("+01", 3600); east.Has('+') { // many zones have their offset for a name
		t.Keeps, t.Source = shape.SetOf("+-:").Intersect(east.Union(in("-01", -3600))), "a zoned time"
	}
	return t
}
