package analyzer

import (
	"cmp"
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/evidence"
	"github.com/urllint/urllint/internal/model/evidence/record"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A claim is what the evidence must show for one repair to be safe.
type claim struct {
	Needs     need
	Subject   string
	Part      evidence.Part
	NamesHost bool            // the URL starts with a constant host
	Value     evidence.Node   // what the repair escapes
	Strings   []evidence.Node // what it changes
}

// A fixCase holds all that the safety of one finding's fix depends on.
type fixCase struct {
	Place   Place
	Assumes string // whatever the evidence
	Claims  []claim
}

func (c *fixCase) assumption(program *evidence.Program, graph *evidence.Graph) string {
	assumes := c.Assumes
	for i := 0; assumes == "" && i < len(c.Claims); i++ {
		assumes = c.Claims[i].doubt(program, graph)
	}
	return assumes
}

// An inquiry gathers the evidence for some faults, from the files that they may depend on.
type inquiry struct {
	watches map[ast.Expr]*record.Watch
	graph   *evidence.Graph
	program *evidence.Program
}

// inquire records the package's code for the faults that lie in tests, or for the others.
// What a test does says nothing about other code, and no other package calls a test.
func (c *checker) inquire(tests bool) *inquiry {
	q := &inquiry{watches: map[ast.Expr]*record.Watch{}}
	for _, f := range c.faults {
		if c.InTest(f.node.Pos()) == tests {
			value, changed := f.exprs()
			for _, e := range append(changed, value) {
				q.watches[e] = cmp.Or(q.watches[e], new(record.Watch))
			}
			q.watches[value].Escaped = q.watches[value].Escaped || f.repair.Kind == fixes.Escape
			if action := f.action(); action != nil {
				q.watches[value].Field = action.Origin.Field
			}
		}
	}
	files, sight := c.pass.Files, evidence.WholeModule
	if !tests {
		files = slices.DeleteFunc(slices.Clone(files), func(file *ast.File) bool { return c.InTest(file.FileStart) })
		sight = evidence.OnePackage
	}
	q.graph = record.Package(c.pass, files, q.watches)
	if len(q.watches) > 0 {
		q.program = evidence.Join(sight, nil, q.graph)
	}
	return q
}

// exprs returns the expression whose text a fault is about, and those whose text its repair changes.
func (f *fault) exprs() (value ast.Expr, changed []ast.Expr) {
	if run := f.repair.Run; run != nil {
		return run.Shape.Literal.Lit, []ast.Expr{run.Shape.Literal.Lit}
	}
	if action := f.action(); action != nil {
		return templateExprs(action)
	}
	spot := f.repair.Spot
	if escaper := spot.Value.Escaper(); escaper != nil && escaper.Transform.Call != nil && escaper.Transform.Arg != nil && f.repair.Kind == fixes.Reescape {
		return escaper.Transform.Arg, []ast.Expr{spot.Operand.Expr, escaper.Transform.Call}
	}
	return spot.Escapable(), []ast.Expr{spot.Escapable()}
}

// state returns where in its URL a fault stands.
func (f *fault) state() parts.State {
	if f.repair.Run != nil {
		return f.repair.Run.State
	}
	return f.repair.Spot.State
}

func (f *fault) use() *shape.Use {
	if f.repair.Run != nil {
		return f.repair.Run.Use
	}
	return f.repair.Spot.Use
}

func (f *fault) part() evidence.Part {
	switch at := f.state(); {
	case at.Dialect == parts.FormBody:
		return evidence.Form
	case at.Part <= parts.Path && at.Part != parts.Userinfo:
		return evidence.Path
	}
	return evidence.Query
}

// value returns what is known of the value at fault.
func (q *inquiry) value(f *fault) evidence.Value {
	e, _ := f.exprs()
	return q.program.Value(q.graph, q.watches[e].Value)
}

// steps returns where the value at fault comes from and where its string goes, as far as the package shows them.
func (q *inquiry) steps(f *fault) (steps []Step) {
	_, changed := f.exprs()
	source, target := q.value(f).Source, q.program.String(q.graph, q.watches[changed[0]].String, f.part()).Target
	if source != nil && source.Position.IsValid() && f.repair.Spot != nil {
		steps = append(steps, Step{source.Position, "the value comes from " + source.Text, true})
	}
	if target != nil && target.Position.IsValid() {
		steps = append(steps, Step{target.Position, "the string is " + target.Text, false})
	}
	return steps
}

// caseOf returns the case for the repairs of some faults.
func (q *inquiry) caseOf(place Place, faults []*fault) fixCase {
	c := fixCase{Place: place}
	for _, f := range faults {
		subject, p := cmp.Or(f.subject, "the text"), policyOf(f)
		value, changed := f.exprs()
		claim := claim{Needs: p.needs, Subject: subject, Value: q.watches[value].Value, Part: f.part(), NamesHost: parts.NamesHost(f.use())}
		for _, e := range changed {
			claim.Strings = append(claim.Strings, q.watches[e].String)
		}
		if claim.Value == evidence.None || slices.Contains(claim.Strings, evidence.None) {
			p.assumes = cmp.Or(p.assumes, "nothing relies on how %s is spelled today")
		}
		c.Assumes, c.Claims = cmp.Or(c.Assumes, strings.Replace(p.assumes, "%s", subject, 1)), append(c.Claims, claim)
	}
	return c
}
