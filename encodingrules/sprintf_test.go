package encodingrules_test

import (
	"math"
	"net/url"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	. "github.com/urllint/urllint/encodingrules"
)

// The text "a b/" is written differently in each part, in Form mode.
func TestWhereAVerbStands(t *testing.T) {
	written := strings.NewReplacer("BASE", "a b/", "USER", "a%20b%2F", "SEGMENT", "a%20b%2F", "QUERY", "a+b%2F", "FRAGMENT", "a%20b/")
	verbs := regexp.MustCompile("BASE|USER|SEGMENT|QUERY|FRAGMENT")
	for _, layout := range []string{
		"BASE",
		"BASE/search?q=QUERY",
		"BASESEGMENT",
		"BASEusers/SEGMENT.SEGMENT",
		"BASE:SEGMENT/x",
		"BASE//SEGMENT",
		"BASE?QUERY",
		"BASE&QUERY=QUERY",
		"BASE=QUERY",
		"BASE#FRAGMENT?FRAGMENT=FRAGMENT",
		"repos/SEGMENT/x",
		"vSEGMENT",
		"/a=SEGMENT&SEGMENT/@SEGMENT",
		"/to/https://SEGMENT",
		"mailto:SEGMENT?subject=QUERY",
		"&k=QUERY",
		"?QUERY/QUERY?QUERY#FRAGMENT",
		"a=QUERY&b=QUERY",
		"to=https://QUERY",
		"https://USER:USER@BASE/x",
		"https://USER@USER:a&b=USER@BASE:BASE/SEGMENT@SEGMENT",
		"httpBASE://BASE.example.comBASE?to=QUERY@QUERY",
		"BASEBASE://BASE#FRAGMENT@",
		"https://BASE&k=QUERY",
		"jdbc:postgresql://USER@BASE",
		"//BASE/SEGMENT",
		"file:///SEGMENT",
	} {
		for _, verb := range []string{"%s", "%#1s"} {
			var args []any
			format := verbs.ReplaceAllStringFunc(layout, func(string) string {
				args = append(args, "a b/")
				return verb
			})
			expect(t, format, Form.Sprintf(format, args...), written.Replace(layout))
		}
	}
}

func TestOperandTypes(t *testing.T) {
	v := url.Values{"b": {"2", "x y"}, "a&": {"1"}}
	checkOutcomes(t, []outcome{
		{Newf("/%s/%s?%s&k=%s", Raw("a%20b/c"), "a%20b/c", Raw("x=1&y=2"), Raw("+")), "/a%20b/c/a%2520b%2Fc?x=1&y=2&k=+", nil},
		{Newf("/%s?p=%s#%s", Path("a b/c?/"), Path("/d&/e"), Path("f/#")), "/a%20b/c%3F/?p=/d%26/e#f/%23", nil},
		{Newf("%s?x", Path("/a:b/c d")), "/a%3Ab/c%20d?x", nil},
		{Newf("//%s@h", Path("a/b")), "//a%2Fb@h", nil},
		{Newf("/p?%s", v), "/p?a%26=1&b=2&b=x%20y", nil},
		{Form.Newf("/p?z=0&%v#%s", v, url.Values{"t": {"#"}}), "/p?z=0&a%26=1&b=2&b=x+y#t=%23", nil},
		{Newf("/p?state=%s", v), "/p?state=a%2526%3D1%26b%3D2%26b%3Dx%2520y", nil},
		{Newf("/p?%s", url.Values(nil)), "/p?", nil},
		{Newf("%s/x?next=%s", mustParse("https://h"), mustParse("/a?b=c")), "https://h/x?next=%2Fa%3Fb%3Dc", nil},
		{Newf("/%d/%v?n=%+d&f=%g", -1, int64(math.MinInt64), 2, 1e21), "/-1/-9223372036854775808?n=%2B2&f=1e%2B21", nil},
		{Newf("/100%%25/%s?q=caf%%E9+%s", "a", "b"), "/100%25/a?q=caf%E9+b", nil},
		{Newf("%s/a?b=%s#c", "https://h", "1").Segment("s").Add("k", "v"), "https://h/a/s?b=1&k=v#c", nil},
	})
	expect(t, "a form body", Form.Sprintf("%s", v), "a%26=1&b=2&b=x+y")
	expect(t, "Escape", Escape("a b/(c)"), "a%20b%2F(c)")
}

func TestNoOperandReachesTheHost(t *testing.T) {
	checkOutcomes(t, []outcome{
		{Newf("%s%s", "https://h", ".x.example"), "https://h/.x.example", nil},
		{Newf("%s%s%s", "https://h:80", "", "80"), "https://h:80/80", nil},
		{Newf("%s%s", "https://h/a", "b"), "https://h/ab", nil},
		{Newf("%s%s", "https://h?q=", "b"), "https://h?q=b", nil},
		{Newf("%s%d", "https://h:", 80), "https://h:80", nil},
		{Newf("%s:%d", "https://h", 80), "https://h:80", nil},
		{Newf("%s%s", "https://h", Raw(":80")), "https://h:80", nil},
		{Newf("%s%s", "https://h", Path("/a")), "https://h/a", nil},
		{Newf("https://h%s", Path(".x.example/a")), "https://h/.x.example/a", nil},
		{Newf("/%s/%s", "", "x.example"), "/%2Fx.example", ErrEmptySegment},
		{Newf("file:/%s", Path("/x.example")), "file:/%2Fx.example", ErrEmptySegment},
		{Newf("%s", Path("//x.example")), "/%2Fx.example", ErrEmptySegment},
		{Newf("/a/%s/b", ".."), "/a/%2E%2E/b", ErrDotSegment},
		{Newf("/a/%s", Path("b/./c")), "/a/b/%2E/c", ErrDotSegment},
		{Newf("/users/%s", "").Segment("posts"), "/users//posts", ErrEmptySegment},
		{Newf("/users%s?q=%s", "", ".."), "/users?q=..", nil},
	})
}

// A wrong call is escaped too, since fmt's complaint quotes the operand.
func TestComplaintsAreEscaped(t *testing.T) {
	for format, want := range map[string]string{
		"?q=%d":    "?q=%25!d(string%3Da%26b)",
		"?q=":      "?q=%25!(EXTRA%20string%3Da%26b)",
		"?q=%s%s":  "?q=a%26b%25!s(MISSING)",
		"?q=%[2]s": "?q=%25!s(BADINDEX)",
		"?q=%s%":   "?q=a%26b%25!(NOVERB)",
	} {
		expect(t, format, Sprintf(format, "a&b"), want)
	}
}

func TestVetChecksFormats(t *testing.T) {
	const dir = "./testdata/wrongformats"
	out, _ := exec.Command("go", "vet", dir).CombinedOutput() // the findings make it fail
	for _, function := range []string{"encodingrules.Sprintf", "Mode).Sprintf", "encodingrules.Newf", "Mode).Newf"} {
		if want := function + " format %d has arg name of wrong type string"; !strings.Contains(string(out), want) {
			t.Errorf("go vet does not report %q:\n%s", want, out)
		}
	}
	expect(t, "findings", strings.Count(string(out), "wrongformats.go:"), 4)
}
