package flow

import (
	"go/token"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// A fork collects the outcomes of alternative branches.
type fork struct {
	pos      token.Pos // variables declared after it end with their branch
	mark     int       // the length of the undo list where they start
	live     int       // branches that reach the end
	outcomes []outcome
	index    map[*slot]int
}

type outcome struct {
	slot     *slot
	value    *shape.Shape
	narrowed *shape.Shape // what conditions left of its old value
	arms     int
	lost     bool // some branch forgot the value
}

// branch runs one alternative and undoes its changes.
func (f *frame) branch(k *fork, run func()) {
	wasDead := f.dead
	k.mark, f.dead = len(f.undo), false
	f.guards++
	run()
	f.guards--
	f.arrive(k)
	for _, c := range slices.Backward(f.undo[k.mark:]) {
		c.slot.value = c.old
	}
	f.undo, f.dead = f.undo[:k.mark], wasDead
}

// arrive ends a branch here, with the values that it has changed.
func (f *frame) arrive(k *fork) {
	if f.dead {
		return
	}
	k.live++
	f.arms++
	for _, c := range slices.Backward(f.undo[k.mark:]) {
		if s := c.slot; s.pos < k.pos && s.arm != f.arms {
			s.arm = f.arms
			k.add(s)
		}
	}
}

func (k *fork) add(s *slot) {
	i, ok := k.index[s]
	if !ok {
		if k.index == nil {
			k.index = map[*slot]int{}
		}
		i, k.index[s] = len(k.outcomes), len(k.outcomes)
		k.outcomes = append(k.outcomes, outcome{slot: s})
	}
	o := &k.outcomes[i]
	if o.arms++; s.value != nil && s.value == s.narrowed {
		o.narrowed = shape.Either(o.narrowed, s.value)
	} else {
		o.value, o.lost = shape.Either(o.value, s.value), o.lost || s.value == nil
	}
}

// join continues after the branches, with each variable holding what any of them left in it.
func (f *frame) join(k *fork) {
	for _, o := range k.outcomes {
		if o.arms < k.live {
			o.value, o.lost = shape.Either(o.slot.value, o.value), o.lost || o.slot.value == nil
		} else if o.narrowed != nil {
			if o.value = shape.Either(o.narrowed, o.value); o.value == o.narrowed {
				o.slot.narrowed = o.value
			}
		}
		if o.lost && o.value != nil {
			o.value = shape.Either(f.current(o.slot, nil), o.value)
		}
		f.set(o.slot, o.value)
	}
	f.dead = f.dead || k.live == 0
}
