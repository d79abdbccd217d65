package fixes

import (
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/shape"
)

// sortByByte replaces a sort that ignores case.
func (d *draft) sortByByte(r Repair) {
	var order *shape.Transform
	r.Spot.Value.Visit(map[*shape.Shape]bool{}, func(s *shape.Shape) bool {
		if s.Transform != nil && s.Transform.Sets.Is(shape.FoldSorted) {
			order = s.Transform
		}
		return order == nil
	})
	if order == nil || order.Call == nil || !types.Identical(d.info.TypeOf(order.Arg), types.NewSlice(types.Typ[types.String])) {
		d.fail("the list is not a slice of strings")
		return
	}
	d.describe("Sort by byte")
	pkg, function := "slices", "Sort"
	if callee := typeutil.Callee(d.info, order.Call); callee != nil && callee.Pkg().Path() == "sort" {
		pkg, function = "sort", "Strings"
	}
	d.around(order.Call, order.Arg, d.qualify(pkg, function, order.Call.Pos())+"(", ")")
}
