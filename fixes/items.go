package fixes

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// An item is a piece of a site that is being rewritten: constant text, or an operand.
type item struct {
	text   string
	op     *shape.Operand
	value  *shape.Shape
	repair *Repair
	data   []int // the bytes of text that are to be encoded
}

// faulty reports whether the item is an operand that must change.
func (it item) faulty() bool { return it.repair != nil && it.repair.Kind != Rebuild }

type items []item

// slice returns part of a text item.
func (it item) slice(from, to int) item {
	out := item{text: it.text[from:to]}
	for _, i := range it.data {
		if from <= i && i < to {
			out.data = append(out.data, i-from)
		}
	}
	return out
}

// spelled returns a text item's text with its data encoded.
func (it item) spelled() string {
	if len(it.data) == 0 {
		return it.text
	}
	var b strings.Builder
	for i := range len(it.text) {
		if slices.Contains(it.data, i) {
			b.WriteString(percent(it.text[i]))
		} else {
			b.WriteByte(it.text[i])
		}
	}
	return b.String()
}

// splitAt cuts the list before a byte of item i.
func (list items) splitAt(i, offset int) (before, after items) {
	before, after = slices.Clone(list[:i]), slices.Clone(list[i:])
	if it := list[i]; it.op == nil {
		before, after[0] = append(before, it.slice(0, offset)), it.slice(offset, len(it.text))
	}
	return before.compact(), after.compact()
}

// cut cuts the list around the first sep that is not data.
func (list items) cut(sep byte) (before, after items, found bool) {
	for i, it := range list {
		for offset := range len(it.text) {
			if it.text[offset] == sep && !slices.Contains(it.data, offset) {
				before = slices.Concat(list[:i], items{it.slice(0, offset)})
				after = slices.Concat(items{it.slice(offset+1, len(it.text))}, list[i+1:])
				return before.compact(), after.compact(), true
			}
		}
	}
	return list, nil, false
}

// compact drops empty text and joins adjacent text, in the list's own array.
func (list items) compact() items {
	out := list[:0]
	for _, it := range list {
		switch n := len(out) - 1; {
		case it.op == nil && it.text == "":
		case it.op == nil && n >= 0 && out[n].op == nil:
			for _, i := range it.data {
				out[n].data = append(slices.Clip(out[n].data), len(out[n].text)+i)
			}
			out[n].text += it.text
		default:
			out = append(out, it)
		}
	}
	return out
}

func (list items) constant() bool {
	return !slices.ContainsFunc(list, func(it item) bool { return it.op != nil })
}

func (list items) repaired() bool {
	return slices.ContainsFunc(list, func(it item) bool { return it.repair != nil })
}

func (list items) with(text string) items {
	return append(slices.Clip(list), item{text: text}).compact()
}

// split returns the stretches between the separators.
func (list items) split(sep byte) (all []items) {
	for more := true; more; {
		var stretch items
		stretch, list, more = list.cut(sep)
		all = append(all, stretch)
	}
	return all
}

// join undoes split.
func join(stretches []items, sep string) (list items) {
	for i, stretch := range stretches {
		if i > 0 {
			list = append(list, item{text: sep})
		}
		list = append(list, stretch...)
	}
	return list.compact()
}
