package fixes

import (
	"go/ast"
	"slices"
)

// accept checks the draft against the fixes chosen so far and, if it fits, makes it one of them.
func (d *draft) accept() bool {
	if !d.normalize() {
		return false
	}
	dropped, ok := d.keepAllUsed()
	if !ok || !d.keepComments() || !d.normalize() {
		return false
	}
	if !d.fitBetweenOthers() || !d.tidy() {
		d.fail("it does not fit beside the fix of another finding; apply that first")
		return false
	}
	for obj, n := range dropped {
		d.dropped[obj] += n
	}
	for _, obj := range d.mentions {
		if spec := d.imports.specOf(obj); spec != nil {
			d.needed[spec] = true
		}
	}
	for _, other := range d.covers {
		joint := d.fix
		joint.edits = slices.Clone(joint.edits)
		d.covered[other] = joint
	}
	for _, e := range d.edits {
		d.taken.add(e)
	}
	return true
}

func (d *draft) normalize() (ok bool) {
	d.edits, ok = normalized(d.edits)
	return ok && len(d.edits) > 0
}

// fitBetweenOthers reports whether the edits overlap none of those chosen so far.
// An insertion that meets another takes in its neighbour on the outside, which gives the two an order.
func (d *draft) fitBetweenOthers() bool {
	for i := range d.edits {
		e := &d.edits[i]
		switch {
		case !e.inserts() || !d.taken.clashes(*e):
		case e.closing && e.end < len(d.src):
			e.end, e.text = e.end+1, e.text+string(d.src[e.end:e.end+1])
		default:
			e.start, e.text = e.start-1, string(d.src[e.start-1:e.start])+e.text
		}
	}
	return !slices.ContainsFunc(d.edits, d.taken.clashes)
}

// keepComments reports whether the edits remove no comment. As a last resort it moves those above the statement.
func (d *draft) keepComments() bool {
	var removed []*ast.Comment
	for _, e := range d.edits {
		removed = append(removed, d.comments(e.start, e.end)...)
	}
	if len(removed) == 0 {
		return true
	}
	stmt := d.lineStatement(d.Expr)
	if !d.lastResort || stmt == nil {
		d.fail("the repair would remove a comment")
		return false
	}
	for _, comment := range removed {
		d.insertBefore(stmt, comment.Text)
	}
	return true
}
