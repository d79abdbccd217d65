package syntax_test

import (
	"go/ast"
	"go/types"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/modeltest"
)

// parse returns the tree of a function with this body.
func parse(t *testing.T, body string) (*syntax.Tree, *analysis.Pass) {
	t.Helper()
	pass := modeltest.Pass(t, "p.go", "func read() string; func use(...any) bool; func F(a, b string, in chan string) {\n"+body+"\n}")
	return &syntax.Tree{Index: refs.New(pass.Files, pass.TypesInfo), Info: pass.TypesInfo}, pass
}

func spell(e ast.Expr) string {
	if e == nil {
		return ""
	}
	return types.ExprString(e)
}

func TestCalls(t *testing.T) {
	tree, pass := parse(t, `const verb = "%s"; fmt.Fprintf(os.Stdout, verb+"!", a)`)
	call := modeltest.Find[*ast.CallExpr](t, pass, `fmt.Fprintf(os.Stdout, verb+"!", a)`)
	if got := tree.Callee(call); got != "fmt.Fprintf" {
		t.Errorf("the callee is %q", got)
	}
	if got := tree.Constant(tree.Format(call)); got != "%s!" {
		t.Errorf("the format is %q", got)
	}
}

func TestConcatenations(t *testing.T) {
	tree, pass := parse(t, `use(a + "," + b + (a + "."))`)
	b := modeltest.Find[ast.Expr](t, pass, "b")
	if sum := tree.Sum(b); spell(sum) != `a + "," + b + (a + ".")` || len(syntax.Terms(sum)) != 4 {
		t.Errorf("the sum is %s, with %d terms", spell(sum), len(syntax.Terms(sum)))
	}
	if got := spell(tree.TermBefore(b)); got != `","` {
		t.Errorf("the term before b is %s", got)
	}
}

func TestPure(t *testing.T) {
	for code, want := range map[string]bool{`a + b[1:]`: true, `[]byte(a)`: true, `len("abc")`: true, `a + read()`: false, `<-in`: false} {
		tree, pass := parse(t, "use("+code+")")
		if got := tree.Pure(modeltest.Find[ast.Expr](t, pass, code)); got != want {
			t.Errorf("%s: got %t", code, got)
		}
	}
}

func TestComesFirst(t *testing.T) {
	for body, want := range map[string]bool{
		`use(a, read())`:              true,
		`use(<-in, read())`:           false,
		`_ = a == "" && read() == ""`: false,
		`for read() == "" {}`:         false,
	} {
		tree, pass := parse(t, body)
		e := modeltest.Find[ast.Expr](t, pass, "read()")
		if got := tree.ComesFirst(e, tree.Statement(e)); got != want {
			t.Errorf("%s: got %t", body, got)
		}
	}
}

func TestStatements(t *testing.T) {
	tree, pass := parse(t, `use(1); if s := read(); s == a { return } else { return }; use(2)`)
	stmt := tree.Statement(modeltest.Find[ast.Expr](t, pass, "read()"))
	if _, ok := stmt.(*ast.IfStmt); !ok || !syntax.Returns(stmt) {
		t.Errorf("got a %T, want the if statement, which returns", stmt)
	}
	first, last := modeltest.Find[ast.Stmt](t, pass, "use(1)"), modeltest.Find[ast.Stmt](t, pass, "use(2)")
	if tree.Previous(stmt) != first || tree.Next(stmt) != last || tree.Previous(first) != nil || tree.Next(last) != nil {
		t.Error("the statements are not in order")
	}
}

func TestOnlyValue(t *testing.T) {
	for body, want := range map[string]string{
		`v := a + b; use(v)`:              "a + b",
		`var w, v = a, b; use(w, v)`:      "b",
		`v, _ := strconv.Atoi(a); use(v)`: "strconv.Atoi(a)",
		`v := a; v += b; use(v)`:          "",
		`v := a; use(&v)`:                 "",
	} {
		tree, pass := parse(t, body)
		if got := spell(tree.OnlyValue(tree.Local(modeltest.Find[ast.Expr](t, pass, "v")))); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestReadAfter(t *testing.T) {
	for body, want := range map[string]bool{
		`use(a); use(0)`:         false,
		`use(0); use(a)`:         true,
		`for { use(a); use(0) }`: true,
	} {
		tree, pass := parse(t, body)
		if got := tree.ReadAfter(tree.Local(modeltest.Find[ast.Expr](t, pass, "a")), modeltest.Find[ast.Stmt](t, pass, "use(0)")); got != want {
			t.Errorf("%s: got %t", body, got)
		}
	}
}
