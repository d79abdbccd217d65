package encodingrules_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	. "github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/encodingrules/internal/wpt"
)

// nodeMap applies a JavaScript function to each input, in one run of Node.
func nodeMap[Out, In any](t *testing.T, function string, inputs []In) []Out {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("node is not on PATH")
	}
	in, err := json.Marshal(inputs)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("node", "-p", `JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(`+function+`))`)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(in), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	var outputs []Out
	if err := json.Unmarshal(out, &outputs); err != nil || len(outputs) != len(inputs) {
		t.Fatalf("%d outputs for %d inputs: %v", len(outputs), len(inputs), err)
	}
	return outputs
}

func TestNodeEncodesAlike(t *testing.T) {
	var texts []string
	for c := range rune(128) {
		texts = append(texts, string(c))
	}
	r := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		runes := make([]rune, r.IntN(30))
		for i := range runes {
			runes[i] = r.Int32N([]rune{0x80, 0x800, 0x10000, unicode.MaxRune + 1}[r.IntN(4)])
		}
		texts = append(texts, string(runes))
	}
	validEscape := regexp.MustCompile("%[[:xdigit:]]{2}")
	const encode = `s => ({Component: encodeURIComponent(s), URL: encodeURI(s), Form: new URLSearchParams([[s, s]]).toString()})`
	for i, want := range nodeMap[struct{ Component, URL, Form string }](t, encode, texts) {
		s := texts[i]
		expect(t, "Component", Component.Escape(s), want.Component)
		expect(t, "Form", Form.New("").Add(s, s).Query(), want.Form)
		if !validEscape.MatchString(s) {
			expect(t, "EscapeURL", EscapeURL(s), want.URL)
		}
	}
}

// A reference is a URL and, if it is relative, what it is resolved against.
type reference struct{ Input, Base string }

// A reading is what Node makes of a reference. It is zero if Node refuses it.
type reading struct {
	Protocol, Host, Pathname, Hash string
	Added                          string // the value of addedKey
}

const addedKey, addedValue = "added key", "rød & sort=+#%20?/;'"

func nodeRead(t *testing.T, references []reference) []reading {
	t.Helper()
	return nodeMap[reading](t, `r => {
		try {
			const {protocol, host, pathname, hash, searchParams} = new URL(r.Input, r.Base || undefined)
			return {protocol, host, pathname, hash, added: searchParams.get("`+addedKey+`")}
		} catch {
			return {}
		}
	}`, references)
}

func edited(references []reference, edit func(input string) *Builder) []reference {
	out := slices.Clone(references)
	for i := range out {
		out[i].Input = edit(out[i].Input).String()
	}
	return out
}

func TestWPTLossless(t *testing.T) {
	for _, r := range wpt.Cases[reference](t, "urltestdata.json") {
		expect(t, "String", New(r.Input).String(), r.Input)
	}
}

func TestWPTNodeReadsAddedParameter(t *testing.T) {
	references := wpt.Cases[reference](t, "urltestdata.json")
	before := nodeRead(t, references)
	for _, m := range allModes {
		after := nodeRead(t, edited(references, func(s string) *Builder { return m.New(s).Add(addedKey, addedValue) }))
		checked, exceptions := 0, 0
		for i, want := range before {
			if want.Protocol != "http:" && want.Protocol != "https:" {
				continue
			}
			checked++
			want.Added = addedValue
			switch input := references[i].Input; {
			case after[i] == want:
			case endsInBlank(input):
				exceptions++
				t.Logf("mode %d, exception: %q is then read as %+v", m, input, after[i])
			default:
				t.Errorf("mode %d: %q is then read as %+v, want %+v", m, input, after[i], want)
			}
		}
		t.Logf("mode %d: %d http(s) URLs among %d inputs, %d exceptions", m, checked, len(references), exceptions)
		if checked == 0 {
			t.Error("Node read no input as an http(s) URL")
		}
	}
}

// endsInBlank reports whether s ends in a space or a control byte. Browsers
// trim those from the end of a URL, where a query no longer leaves them.
func endsInBlank(s string) bool {
	return s != "" && s[len(s)-1] <= ' '
}

// Browsers find a host where net/url finds none, as in "https:x" and `/\x`.
func TestNodeNeverReadsAValueAsTheHost(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	references := make([]reference, 20_000)
	for i := range references {
		references[i] = reference{randomBase(r), []string{"", "https://page.example/", "file:///page"}[i%3]}
	}
	references = edited(references, func(s string) *Builder {
		b := New(s)
		for range r.IntN(3) {
			b.Segment("")
		}
		return b.Path(strings.Repeat("/", r.IntN(4)) + "value.example")
	})
	for i, got := range nodeRead(t, references) {
		if strings.Contains(got.Host, "value.example") {
			t.Errorf("%q has the host %q", references[i], got.Host)
		}
	}
}
