package flow

import "go/ast"

// maxDepth is the number of functions that may wait on the stack for a callee.
const maxDepth = 100

// runCalleesFirst runs a function after all that it calls, directly or not, so that no chain of calls is too long for the stack.
func (p *Program) runCalleesFirst(fn *function) {
	depth := p.depth
	p.depth = 0
	for stack := []*function{fn}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if p.prepare(top); top.stage == prepared {
			top.stage = waiting
			stack = append(stack, p.unstartedCallees(top)...)
			continue
		}
		if stack = stack[:len(stack)-1]; top.stage == waiting {
			top.stage = prepared
			p.run(top, nil)
		}
	}
	p.depth = depth
}

func (p *Program) unstartedCallees(fn *function) (callees []*function) {
	ast.Inspect(fn.body, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			if callee := p.callee(call).fn; callee != nil && callee.stage < waiting {
				callees = append(callees, callee)
			}
		}
		return true
	})
	return callees
}
