package gen

import "slices"

// ListSeparator stands between the elements of an argument that is a slice.
const ListSeparator = "\x1f"

// A domain holds the arguments that a parameter is given.
type domain struct{ plain, awkward []string }

func always(values ...string) domain { return domain{values, values} }

const everyAwkwardByte = "a&b=c+d #e%f?g/h;i'(j)*!,:@\"<ø>\xff"

var (
	texts = domain{[]string{"abc", "X9", "shoes42"}, []string{
		everyAwkwardByte, "it's(so)*!$&,:;=@", "&", "=", "+", "#", "%", "?", "/", ";", " ", "", "rød & sort", "\xff\xfe", "100%", "%41", "%2F",
		"a+b", "x&admin=1", "/lead", "trail/", "a//b", "..", "line\nbreak", "u:p@h", `a\b`, "plain",
	}}
	lists = domain{[]string{"a", "a" + ListSeparator + "B2"}, []string{
		everyAwkwardByte + ListSeparator + "x y", "a&b" + ListSeparator + ListSeparator + "c+d", "#", "100%" + ListSeparator + "%2C",
	}}
	integers = domain{[]string{"7", "120"}, []string{"0", "-3", "7", "123456"}}
	floats   = domain{[]string{"2", "30"}, []string{"1e+30", "-0.5", "2"}}
	booleans = always("true", "false")
	times    = always("2024-05-06T07:08:09+02:00", "2024-05-06T07:08:09Z", "2024-05-06T07:08:09-03:30")
	origins  = always("https://example.com", "https://example.com/api", "http://localhost:8080")
	pages    = always("https://example.com/p", "https://example.com/p?a=1", "https://example.com/p#top", "https://example.com/p?a=1#top", "/p")
)

const plainCalls, awkwardCalls = 4, 28

// chooseCalls makes each parameter meet each of its awkward values beside other awkward ones,
// and its first two beside plain ones.
func (f *Function) chooseCalls() {
	f.Calls = make([][]string, plainCalls+awkwardCalls)
	for _, p := range f.params {
		shift := f.IntN(len(p.awkward))
		for i := range f.Calls {
			arg := p.awkward[(i+shift)%len(p.awkward)]
			if i < plainCalls || i >= plainCalls+len(p.awkward) && f.oneIn(2) {
				arg = pick(f.chance, p.plain...)
			}
			f.Calls[i] = append(f.Calls[i], arg)
		}
	}
	for i, p := range f.params {
		for _, arg := range p.awkward[:min(len(p.awkward), 2)] {
			f.Calls = append(f.Calls, slices.Replace(slices.Clone(f.Calls[0]), i, i+1, arg))
		}
	}
}
