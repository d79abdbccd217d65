package parts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// postgres holds the schemes and drivers of PostgreSQL. In its URLs pgx reads '+' as a plus and lib/pq as a space,
// so only %20 is a space for both, unless the code shows that the driver is lib/pq.
var postgres = []string{"postgres", "postgresql", "pgx", "pgx/v5"}

// An atSign tells what follows a '@', which shows whether it ends the credentials of a MySQL DSN.
type atSign uint8

const (
	atHost     atSign = iota // @example.com
	atAddress                // @tcp(host)/db or @(host)/db
	atDatabase               // @/db, which is a DSN unless a scheme came before
	atEnd                    // "@" + …
	atValue                  // "@" + network + …
)

func readAtSign(text string) atSign {
	rest, ok := strings.CutPrefix(text, "@")
	switch {
	case !ok:
	case rest == "":
		return atEnd
	case rest[0] == '/':
		return atDatabase
	case strings.HasPrefix(strings.TrimLeft(rest[:min(len(rest), maxKey)], "abcdefghijklmnopqrstuvwxyz0123456789-"), "("):
		return atAddress
	}
	return atHost
}

// before returns what a '@' at the end of some text is, given what follows that.
func (a atSign) before(next Next) atSign {
	switch {
	case a != atEnd && a != atValue, next.First == 0:
		return a
	case next.First == '(', next.afterHoles == '(':
		return atAddress
	case next.First == Hole && next.afterHoles == 0:
		return atValue
	}
	return atHost
}

// endsLogin reports whether the '@' makes a MySQL DSN of the text before it.
func (a atSign) endsLogin(s State) bool {
	return a == atAddress || !s.Scheme.Present && (a == atDatabase || s.Dialect == MySQLDSN)
}

// afterDSNLogin returns the state after the '@' of a MySQL DSN.
func (d Destination) afterDSNLogin() State {
	s := d.start(Path)
	s.Dialect, s.Scheme.UndecodedPath, s.Prefix.MayHoldQuery = MySQLDSN, true, true
	return s
}

// driversOf returns, for each expression that builds a data source name, the driver that gets it.
func driversOf(uses []shape.Use) map[*shape.Site]string {
	drivers, seen := map[*shape.Site]string{}, map[*shape.Shape]bool{}
	for i := range uses {
		if u := &uses[i]; (u.Sink == shape.Elsewhere && u.Scheme != "" || u.Sink == shape.Link && u.Scheme == known.LibPQ) && !u.Func.Test {
			u.Shape.Visit(seen, func(s *shape.Shape) bool {
				if site := siteOf(s); site != nil {
					drivers[site] = u.Scheme
				}
				return s.Kind != shape.KindMap
			})
		}
	}
	return drivers
}

// siteOf returns the expression that makes a concatenation, or nil.
func siteOf(s *shape.Shape) *shape.Site {
	if s.Kind == shape.KindConcat {
		for _, piece := range s.Parts {
			if piece.Operand != nil {
				return piece.Operand.Site
			}
		}
	}
	return nil
}

// asDataSource returns the state with what a driver, or a test for "@tcp(", says about a string.
func (w *walker) asDataSource(s State, text *shape.Shape) State {
	site := siteOf(text)
	switch driver := cmp.Or(w.use.Scheme, w.drivers[site]); {
	case driver == "mysql", driver == "" && site != nil && site.Func.Mentions&shape.MentionsDSN != 0:
		s.Dialect = MySQLDSN
	case driver == known.LibPQ:
		s.LibPQ = true
	case slices.Contains(postgres, driver):
		s.Scheme.LiteralPlus = true
	}
	return s
}
