package encodingrules_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/urllint/urllint/encodingrules"
)

var result string // keeps a result from staying on the stack

func TestAllocations(t *testing.T) {
	clean, dirty := strings.Repeat("a", 64<<10), strings.Repeat("ø", 32<<10)
	exact := make([]byte, 0, 3*len(dirty))
	template := New(endpoint)
	for _, c := range []struct {
		name string
		want float64
		run  func()
	}{
		{"Escape, short and clean", 0, func() { result = Strict.Escape(category) }},
		{"Escape, long and clean", 0, func() { result = Strict.Escape(clean) }},
		{"Escape, short and dirty", 1, func() { result = Strict.Escape(question) }},
		{"Escape, long and dirty", 1, func() { result = Strict.Escape(dirty) }},
		{"Append", 0, func() { Strict.Append(exact, dirty) }},
		{"every part", 1, func() {
			result = New(api).Fragment("top").Add("q", question).AddInt("n", 123456).
				Segment(shop).Path("a/b").User("u", phone).String()
		}},
		{"other values", 1, func() {
			result = New(api).AddInt64("n", 1<<40).AddBool("b", true).AddKey("acl").AddNonEmpty("q", question).
				AddTime("t", time.Time{}, time.RFC3339).SetInt("n", 1000).String()
		}},
		{"a format with constant operands", 1, func() { result = Sprintf("%s/%s?n=%d", "https://h", "a b", 1000) }},
		{"a chain from a format", 1, func() { result = Newf("/%s", "a b").Add("q", question).String() }},
		{"250 bytes", 1, func() { result = Form.New("/").Add("q", clean[:246]).String() }},
		{"a clone", 1, func() { result = template.Clone().Add("q", question).String() }},
		{"Set and Del", 1, func() { result = New(received).Set("q", phone).Del("page").String() }},
	} {
		if got := testing.AllocsPerRun(10, c.run); got != c.want {
			t.Errorf("%s: %v allocations, want %v", c.name, got, c.want)
		}
	}
}

// A buffer that doubles keeps building linear.
func TestManyParametersAllocateRarely(t *testing.T) {
	allocations := testing.AllocsPerRun(1, func() {
		b := New(received)
		for i := range 100_000 {
			b.AddInt("n", i)
		}
		result = b.String()
	})
	if allocations > 20 {
		t.Errorf("%v allocations for 100,000 parameters, want at most 20", allocations)
	}
}
