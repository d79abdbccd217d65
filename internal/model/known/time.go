package known

import (
	"strings"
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
	in := func(zone string, offset int) string {
		return time.Date(2001, 2, 3, 4, 5, 6, 7, time.FixedZone(zone, offset)).Format(layout)
	}
	// A layout may spell a space as '+', or have escapes, as any constant text may.
	utc, east, west := in("UTC", 0), in("+01", 3600), in("-01", -3600)
	sample := shape.Shared(west).Profile()
	t := shape.Transform{Adds: shape.Digits.Union(shape.Shared(utc).Profile().Bytes), Marks: sample.Encoding, Source: "a formatted time"}
	if strings.Count(east, "+") > strings.Count(west, "+") { // many zones have their offset for a name
		t.Keeps, t.Source = shape.SetOf("+-:").Intersect(shape.SetOf(east+west)), "a zoned time"
	}
	return t
}
