package known

import (
	"time"

	"github.com/urllint/urllint/internal/model/shape"
)

// Time returns what a time layout writes, by formatting a time east and west of Greenwich, or in UTC alone.
func Time(layout string, utc bool) shape.Content {
	offsets := []int{0, 3600, -3600}
	if utc {
		offsets = offsets[:1]
	}
	content := shape.Content{Bytes: shape.Digits, Source: "a formatted time"}
	for _, offset := range offsets {
		content.Bytes = content.Bytes.With(time.Date(2001, 2, 3, 4, 5, 6, 7, time.FixedZone("UTC", offset)).Format(layout))
	}
	if content.Bytes.Has('+') {
		content.Source = "a zoned time"
	}
	return content
}
