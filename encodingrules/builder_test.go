package encodingrules_test

import (
	"errors"
	"go/build"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/urllint/urllint/encodingrules"
)

// An outcome is a chain, the URL it must give and the fault Build must report.
type outcome struct {
	chain *Builder
	want  string
	fault error
}

func checkOutcomes(t *testing.T, outcomes []outcome) {
	t.Helper()
	for _, o := range outcomes {
		if got := o.chain.String(); got != o.want {
			t.Errorf("got %q, want %q", got, o.want)
		}
		built, buildErr := o.chain.Build()
		parsed, urlErr := o.chain.URL()
		switch {
		case !errors.Is(buildErr, o.fault) || !errors.Is(urlErr, o.fault):
			t.Errorf("%q: Build fails with %v and URL with %v, want %v", o.want, buildErr, urlErr, o.fault)
		case o.fault == nil && (built != o.want || parsed.String() != mustParse(o.want).String()):
			t.Errorf("%q: Build gives %q and URL %q", o.want, built, parsed)
		case o.fault != nil && (built != "" || parsed != nil):
			t.Errorf("%q: Build gives %q and URL %q beside an error", o.want, built, parsed)
		}
	}
}

func TestParts(t *testing.T) {
	const s = "a b*~"
	everywhere := func(m Mode) *Builder { return m.New("//h").Fragment(s).Add(s, s).Segment(s).User(s, s) }
	checkOutcomes(t, []outcome{
		{everywhere(Component), "//a%20b*~:a%20b*~@h/a%20b*~?a%20b*~=a%20b*~#a%20b*~", nil},
		{everywhere(Form), "//a%20b%2A~:a%20b%2A~@h/a%20b%2A~?a+b*%7E=a+b*%7E#a%20b%2A~", nil},
		{everywhere(Strict), "//a%20b%2A~:a%20b%2A~@h/a%20b%2A~?a%20b%2A~=a%20b%2A~#a%20b%2A~", nil},
		{new(Builder).Segment("a b").Add("k", "(v)"), "a%20b?k=(v)", nil},
		{new(Builder).Del("k").Sort().Fragment("").Clone(), "", nil},
		{New("/p?a=1#f").Add("b", "2").Segment("s"), "/p/s?a=1&b=2#f", nil},
		{New("/p#old?x").Fragment("/a b/#?"), "/p#/a%20b/%23%3F", nil},
		{New("/p?a#old").Fragment(""), "/p?a", nil},
	})
}

func TestSegmentAndPath(t *testing.T) {
	checkOutcomes(t, []outcome{
		{New("https://h").Segment("a/b").Segment("%20"), "https://h/a%2Fb/%2520", nil},
		{New("https://h/").Segment("a"), "https://h/a", nil},
		{New("").Segment("javascript:x"), "javascript%3Ax", nil},
		{New("?q").Segment("a"), "a?q", nil},
		{New("/a:").Segment("..."), "/a:/...", nil},
		{New("file://").Segment("a"), "file:///a", nil},
		{New("file:///").Path("/a"), "file:///a", nil},
		{New("/a").Path("b c/d/"), "/a/b%20c/d/", nil},
		{New("/a/").Path("//b/").Segment("c"), "/a/b/c", nil},
		{New("/a").Path("/"), "/a/", nil},
		{New("").Path("/a/b/"), "/a/b/", nil},
		{New("").Path("/").Path("/a"), "/a", nil},

		{New("/a").Segment("."), "/a/%2E", ErrDotSegment},
		{New("/a").Path("../b/./.c"), "/a/%2E%2E/b/%2E/.c", ErrDotSegment},
		{New("/users").Segment("").Segment("posts"), "/users//posts", ErrEmptySegment},
		{New("/users").Path("").Path("/posts"), "/users//posts", ErrEmptySegment},
		{New("").Path("a//b//"), "a//b//", ErrEmptySegment},
	})
}

func TestNoSegmentBecomesTheHost(t *testing.T) {
	checkOutcomes(t, []outcome{
		{New("/").Path("//x.example"), "/x.example", nil},
		{New("").Path("//x.example"), "/%2Fx.example", ErrEmptySegment},
		{New("/").Segment("").Segment("x.example"), "/%2Fx.example", ErrEmptySegment},
		{New("file:/").Segment("").Segment("x.example"), "file:/%2Fx.example", ErrEmptySegment},
		{New("https://").Segment("x.example"), "https://%2Fx.example", ErrNoHost},
		{New("HTTP:").Path("x.example"), "HTTP:%2Fx.example", ErrNoHost},
		{New("//").Segment("x.example"), "//%2Fx.example", ErrNoHost},
		{New(`\`).Segment("x.example"), `\%2Fx.example`, ErrNoHost},
	})
}

func TestUser(t *testing.T) {
	checkOutcomes(t, []outcome{
		{New("https://h/a@b?c@d").User("a@b", "p:/#?"), "https://a%40b:p%3A%2F%23%3F@h/a@b?c@d", nil},
		{New("git+ssh://old:p@ss@[::1]:22").User("u", "").Segment("s"), "git+ssh://u:@[::1]:22/s", nil},
		{New("/a//b").User("u", "p"), "/a//b", ErrNoHost},
		{New("localhost:8080/x").User("u", "p"), "localhost:8080/x", ErrNoHost},
		{New("file:///a").User("u", "p"), "file:///a", ErrNoHost},
		{New("http://:80").User("u", "p"), "http://:80", ErrNoHost},
	})
}

func TestAdd(t *testing.T) {
	checkOutcomes(t, []outcome{
		{New("a=1").Add("k", ""), "a=1?k=", nil},
		{New("?").Add("k", "v"), "?k=v", nil},
		{New("?a&#f").Add("k", "v"), "?a&k=v#f", nil},
		{New("?why=who?").Add("k", "v"), "?why=who?&k=v", nil},
		{New("/a&").Add("", ""), "/a&?=", nil},
		{New("/#/route?x=1").Add("k", "v"), "/?k=v#/route?x=1", nil},
		{New("").Add("a", "1").Add("b", "2").Add("a", "3"), "?a=1&b=2&a=3", nil},
		{New("").AddInt("n", math.MinInt), "?n=" + strconv.Itoa(math.MinInt), nil},
		{New("").AddInt("a", -1).AddInt("b", 99).AddInt("c", 100), "?a=-1&b=99&c=100", nil},
		{New("/").AddValues(nil).AddList("c", Comma).AddList("c", Brackets), "/", nil},
		{New("").AddList("c", Comma, "", ""), "?c=%2C", nil},
		{New("").AddList("c", Repeat, "r,b"), "?c=r%2Cb", nil},
		{New("").AddList("c", Comma, "r,b"), "?c=r%2Cb", ErrCommaInItem},
	})
}

func TestAddOtherValues(t *testing.T) {
	noon := time.Date(2024, 5, 6, 12, 0, 0, 0, time.FixedZone("", 2*60*60))
	checkOutcomes(t, []outcome{
		{New("").AddInt64("a", math.MinInt64).AddInt64("b", 7), "?a=-9223372036854775808&b=7", nil},
		{New("").AddBool("a", true).AddBool("b", false), "?a=true&b=false", nil},
		{New("").AddTime("t", noon, time.RFC3339), "?t=2024-05-06T12%3A00%3A00%2B02%3A00", nil},
		{New("/").AddNonEmpty("a", "").AddNonEmpty("b", " "), "/?b=%20", nil},
		{New("/o#f").AddKey("acl").AddKey("").AddKey("a=b").Add("k", "v"), "/o?acl&a%3Db&k=v#f", nil},
		{New("?a&").AddKey("b"), "?a&b", nil},
		{New("?page=1&q&page=2").SetInt("page", -300).SetInt("n", 5), "?page=-300&q&n=5", nil},
	})
}

func TestGetList(t *testing.T) {
	b := New("?c=a,b&c[]=x&c[10]=k&&c%5B2%5D=j+&c[-1]=no&c[0][1]=no&cc[0]=no&c=%2C&c[]")
	expect(t, "Repeat", b.GetList("c", Repeat), []string{"a,b", ","})
	expect(t, "Brackets", b.GetList("c", Brackets), []string{"x", ""})
	expect(t, "Indexed", b.GetList("c", Indexed), []string{"j ", "k"})
	expect(t, "Comma", b.GetList("c", Comma), []string{"a", "b", "", ""})
	for _, style := range []ListStyle{Repeat, Brackets, Indexed, Comma} {
		expect(t, "a missing key", b.GetList("d", style), nil)
	}
}

func TestParseQuery(t *testing.T) {
	for query, want := range map[string]string{"": "k=+", "?a": "a&k=+", "a=%e9;#b?&c": "a=%e9;%23b?&c&k=+"} {
		b, err := Form.ParseQuery(query)
		if err != nil {
			t.Fatalf("ParseQuery(%q) fails with %v", query, err)
		}
		expect(t, query, b.Add("k", " ").Query(), want)
	}
	for _, query := range []string{"a=%zz", "%", "a=%1&b", "a=%%41", "a=%4g"} {
		if b, err := ParseQuery(query); b != nil || !errors.Is(err, ErrInvalidEscape) {
			t.Errorf("ParseQuery(%q) = %v, %v; want ErrInvalidEscape", query, b, err)
		}
	}
}

func TestEscapeURL(t *testing.T) {
	for typed, want := range map[string]string{
		"https://u:p@h/my docs/ø?q=a+b&r=\"x\"#é": "https://u:p@h/my%20docs/%C3%B8?q=a+b&r=%22x%22#%C3%A9",
		"/100%/%2f%zz%4":             "/100%25/%2f%25zz%254",
		"http://u[@[::1]:80/[a]?b[]": "http://u%5B@[::1]:80/%5Ba%5D?b%5B%5D",
		"//h?to=@[::1]":              "//h?to=@%5B::1%5D",
	} {
		expect(t, typed, EscapeURL(typed), want)
	}
}

func TestEdit(t *testing.T) {
	checkOutcomes(t, []outcome{
		{New("?x=%E9&a=1&%zz;&a=2&flag&a#f").Set("a", "+"), "?x=%E9&a=%2B&%zz;&flag#f", nil},
		{New("?a+b=1&a%20b=2&a%2Bb=3").Set("a b", "4"), "?a%20b=4&a%2Bb=3", nil},
		{New("?a=1#f").Set("b", "2"), "?a=1&b=2#f", nil},
		{New("?a=1&b=2&%61=3").Del("a"), "?b=2", nil},
		{New("/p?a=1&#f").Del("a"), "/p#f", nil},
		{New("/p?a=1").Del("a").Add("b", "2"), "/p?b=2", nil},
		{New("/p?").Del("a"), "/p?", nil},
		{New("?a&&=1").Del(""), "?a&", nil},
		{New("?b=2&&%61=%zz&B&a=0&#f").Sort(), "?B&&%61=%zz&a=0&b=2&#f", nil},
		// By UTF-16 unit, as in JavaScript, the emoji would come first.
		{New("?😀&\uFB01&z").Sort(), "?z&\uFB01&😀", nil},
	})
}

func TestSortIsStable(t *testing.T) {
	mixed, want := New(""), New("")
	for i := range 100 {
		mixed.AddInt([]string{"b", "a"}[i/50], i).AddInt("c", i)
		want.AddInt([]string{"a", "b"}[i/50], (i+50)%100)
	}
	for i := range 100 {
		want.AddInt("c", i)
	}
	expect(t, "Sort", mixed.Sort().String(), want.String())
}

func TestBuildChecks(t *testing.T) {
	checkOutcomes(t, []outcome{
		{New("/a").MaxLen(6).Add("k", "v"), "/a?k=v", nil},
		{New("/a").MaxLen(5).Add("k", "v").Clone(), "/a?k=v", ErrTooLong},
		{New("/a").MaxLen(1).MaxLen(0), "/a", nil},
		{New("http://[::1").Add("k", "v"), "http://[::1?k=v", ErrInvalidBase},
		{New("/%zz"), "/%zz", ErrInvalidBase},
		{New("/a").Segment("..").Segment("").Clone(), "/a/%2E%2E/", ErrDotSegment},
	})
}

func TestGet(t *testing.T) {
	b := New("/p=0?a=x+y%2B&a=2&flag&&b+c=%3D=&bad=%zz+&%zz=1&s=1;t=2#f=3")
	for key, want := range map[string]string{"a": "x y+", "flag": "", "b c": "==", "bad": "%zz+", "%zz": "1", "s": "1;t=2"} {
		if got, ok := b.Get(key); got != want || !ok {
			t.Errorf("Get(%q) = %q, %t; want %q", key, got, ok, want)
		}
	}
	for _, key := range []string{"", "A", "b+c", "t", "f", "/p"} {
		if got, ok := b.Get(key); ok {
			t.Errorf("Get(%q) = %q, want none", key, got)
		}
	}
}

func TestAllSurvivesEdits(t *testing.T) {
	b := New("?a=1&b=2&c=3&d=4")
	var seen []string
	for key, value := range b.All() {
		if key == "d" {
			break
		}
		seen = append(seen, key+value)
		b.Del(key)
	}
	if want := []string{"a1", "b2", "c3"}; !slices.Equal(seen, want) || b.String() != "?d=4" {
		t.Errorf("saw %q and left %q, want %q and ?d=4", seen, b, want)
	}
}

func TestResultsAndClonesAreIndependent(t *testing.T) {
	for _, path := range []string{"/p", strings.Repeat("/p", 500)} {
		original := Form.New(path + "?a=1&b=2")
		var group sync.WaitGroup
		for i := range 4 {
			group.Go(func() {
				want := path + "?b=+&n=" + strconv.Itoa(i)
				if got := original.Clone().Del("a").Set("b", " ").AddInt("n", i).String(); got != want {
					t.Errorf("the clone is %q, want %q", got, want)
				}
			})
		}
		group.Wait()
		s, query, clone := original.String(), original.Query(), original.Clone()
		original.Set("a", "9")
		if want := path + "?a=1&b=2"; s != want || clone.String() != want || query != "a=1&b=2" {
			t.Errorf("got %q, its clone %q and its query %q; want %q", s, clone, query, want)
		}
	}
}

func TestImportsOnlyTheStandardLibrary(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if strings.Contains(path, ".") {
			t.Errorf("imports %s", path)
		}
	}
}
