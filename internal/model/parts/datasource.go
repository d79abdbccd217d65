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
var postgres = []string{"postgres", "postgresql", known.PGX, "pgx/v5"}

// A Library is a reader of URLs that has rules of its own.
type Library uint8

const (
	AnyLibrary Library = iota
	LibPQ              // pq.Open(s): a '+' in the query is a space, whatever the scheme
	Migrate            // migrate.New(source, s): the same, and "mysql://" starts a DSN whose credentials are decoded
	GoGit              // git.CloneOptions{URL: s}: the path is decoded, and sent over HTTP without being escaped again
)

var libraries = map[string]Library{known.LibPQ: LibPQ, known.Migrate: Migrate, known.GoGit: GoGit}

// IsDSN reports whether the library that gets some constant text reads it as a MySQL DSN, and not as a URL.
func IsDSN(u *shape.Use, text string) bool {
	scheme, _, _ := strings.Cut(text, "://")
	return libraries[u.Scheme].startsDSN(scheme)
}

func (l Library) startsDSN(scheme string) bool { return l == Migrate && scheme == "mysql" }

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
	return a == atAddress || !s.Scheme.Present && a == atDatabase || s.Dialect == MySQLDSN && (!s.Scheme.Present || s.Library == Migrate)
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
		if u := &uses[i]; (u.Sink == shape.Elsewhere && u.Scheme != "" || u.Sink == shape.Link && libraries[u.Scheme] != AnyLibrary) && !u.Func.Test {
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
	if w.use.Sink == shape.Shown && site != nil { // fmt.Println(dsn) only adds a newline
		site = cmp.Or(siteOf(text.Parts[0].Bare()), site)
	}
	switch driver := cmp.Or(w.use.Scheme, w.drivers[site]); {
	case driver == "mysql", driver == "" && site != nil && site.Func.Mentions&shape.MentionsDSN != 0:
		s.Dialect = MySQLDSN
	case libraries[driver] != AnyLibrary:
		s.Library = libraries[driver]
	case slices.Contains(postgres, driver):
		s.Scheme.LiteralPlus = true
	}
	return s
}
