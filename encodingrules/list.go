package encodingrules

import (
	"sort"
	"strconv"
	"strings"
)

// A ListStyle is a way to write several values under one key.
type ListStyle uint8

// The list styles, shown for the key c and the values r and b.
const (
	Repeat   ListStyle = iota // c=r&c=b
	Brackets                  // c%5B%5D=r&c%5B%5D=b, read as c[]=r&c[]=b
	Indexed                   // c%5B0%5D=r&c%5B1%5D=b, read as c[0]=r&c[1]=b
	Comma                     // c=r%2Cb, read as c=r,b
)

// AddList appends values under key in the given style. An empty list adds
// nothing. [Builder.Build] refuses a [Comma] item that holds a comma.
func (b *Builder) AddList(key string, style ListStyle, values ...string) *Builder {
	if style == Comma && len(values) > 0 {
		joined := strings.Join(values, ",")
		if strings.Count(joined, ",") >= len(values) {
			b.fail(ErrCommaInItem)
		}
		return b.Add(key, joined)
	}
	for i, value := range values {
		switch style {
		case Brackets:
			b.Add(key+"[]", value)
		case Indexed:
			b.Add(key+"["+strconv.Itoa(i)+"]", value)
		default:
			b.Add(key, value)
		}
	}
	return b
}

// GetList returns the list that is written under key in the given style, or nil.
// With [Repeat], that is every value of key. Items are decoded as by
// [Builder.Get], and [Indexed] ones are ordered by their indexes.
func (b *Builder) GetList(key string, style ListStyle) []string {
	switch style {
	case Brackets:
		key += "[]"
	case Indexed:
		return b.indexedList(key)
	}
	var list []string
	for _, p := range b.pairs() {
		switch {
		case !p.hasKey(key):
		case style == Comma:
			list = append(list, strings.Split(p.value(), ",")...)
		default:
			list = append(list, p.value())
		}
	}
	return list
}

func (b *Builder) indexedList(key string) []string {
	type item struct {
		index uint64
		value string
	}
	var items []item
	for _, p := range b.pairs() {
		if name := p.key(); strings.HasPrefix(name, key+"[") && strings.HasSuffix(name, "]") {
			if index, err := strconv.ParseUint(name[len(key)+1:len(name)-1], 10, 64); err == nil {
				items = append(items, item{index, p.value()})
			}
		}
	}
	sort.SliceStable(items, func(i, j int) bool { return items[i].index < items[j].index })
	var list []string
	for _, it := range items {
		list = append(list, it.value)
	}
	return list
}
