package encodingrules_test

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/urllint/urllint/encodingrules"
)

// The inputs are variables so that the compiler cannot fold them.
var (
	api      = "https://api.example.com/v1"
	endpoint = "https://api.example.com/v1/products/search"
	shop     = "nordic-home"
	category = "sofaer"
	question = "café & croissant"
	language = "da-DK"
	order    = "price:asc"
	phone    = "+4512345678"
	page     = 12
	document = strings.Repeat(`{"title":"Red shoes","size":42},`, 64) // 2 KB

	keys, values = func() (keys, values [20]string) {
		for i := range keys {
			keys[i] = "field" + strconv.Itoa(i)
			values[i] = []string{question, language, category, phone}[i%4]
		}
		return keys, values
	}()
)

// A contender is one way to do a job. TestContendersAgree checks that the
// contenders of a job give the same URL.
type contender struct {
	name string
	run  func() string
}

type job struct {
	name       string
	contenders []contender
}

var buildJobs = []job{
	{"typical", []contender{
		{"builder", func() string {
			return encodingrules.New(endpoint).Add("q", question).Add("lang", language).
				Add("sort", order).Add("tel", phone).AddInt("page", page).String()
		}},
		{"format", func() string {
			return encodingrules.Sprintf("%s?q=%s&lang=%s&sort=%s&tel=%s&page=%d", endpoint, question, language, order, phone, page)
		}},
		{"concat", func() string {
			return endpoint + "?q=" + url.QueryEscape(question) + "&lang=" + url.QueryEscape(language) +
				"&sort=" + url.QueryEscape(order) + "&tel=" + url.QueryEscape(phone) + "&page=" + strconv.Itoa(page)
		}},
		{"sprintf", func() string {
			return fmt.Sprintf("%s?q=%s&lang=%s&sort=%s&tel=%s&page=%d", endpoint, url.QueryEscape(question),
				url.QueryEscape(language), url.QueryEscape(order), url.QueryEscape(phone), page)
		}},
		{"neturl", func() string {
			u := mustParse(endpoint)
			u.RawQuery = encodeValues()
			return u.String()
		}},
	}},
	{"allparts", []contender{
		{"builder", func() string {
			return encodingrules.New(api).Segment(shop).Segment(category).Add("q", question).Add("lang", language).
				Add("sort", order).Add("tel", phone).AddInt("page", page).Fragment("results").String()
		}},
		{"format", func() string {
			return encodingrules.Sprintf("%s/%s/%s?q=%s&lang=%s&sort=%s&tel=%s&page=%d#results",
				api, shop, category, question, language, order, phone, page)
		}},
		{"concat", func() string {
			return api + "/" + url.PathEscape(shop) + "/" + url.PathEscape(category) +
				"?q=" + url.QueryEscape(question) + "&lang=" + url.QueryEscape(language) +
				"&sort=" + url.QueryEscape(order) + "&tel=" + url.QueryEscape(phone) +
				"&page=" + strconv.Itoa(page) + "#results"
		}},
		{"sprintf", func() string {
			return fmt.Sprintf("%s/%s/%s?q=%s&lang=%s&sort=%s&tel=%s&page=%d#results",
				api, url.PathEscape(shop), url.PathEscape(category), url.QueryEscape(question),
				url.QueryEscape(language), url.QueryEscape(order), url.QueryEscape(phone), page)
		}},
		{"neturl", func() string {
			u := mustParse(api).JoinPath(url.PathEscape(shop), url.PathEscape(category))
			u.RawQuery, u.Fragment = encodeValues(), "results"
			return u.String()
		}},
	}},
	oneParameter("one", question),
	oneParameter("oneclean", language),
	oneParameter("2KB", document),
	{"twenty", []contender{
		{"builder", func() string {
			b := encodingrules.New(endpoint)
			for i, key := range keys[:] {
				b.Add(key, values[i])
			}
			return b.String()
		}},
		{"concat", func() string {
			s, separator := endpoint, "?"
			for i, key := range keys[:] {
				s += separator + key + "=" + url.QueryEscape(values[i])
				separator = "&"
			}
			return s
		}},
		{"sprintf", func() string {
			s, separator := endpoint, '?'
			for i, key := range keys[:] {
				s = fmt.Sprintf("%s%c%s=%s", s, separator, key, url.QueryEscape(values[i]))
				separator = '&'
			}
			return s
		}},
		{"neturl", func() string {
			u, q := mustParse(endpoint), url.Values{}
			for i, key := range keys[:] {
				q.Add(key, values[i])
			}
			u.RawQuery = q.Encode()
			return u.String()
		}},
	}},
}

func encodeValues() string {
	q := url.Values{}
	q.Add("q", question)
	q.Add("lang", language)
	q.Add("sort", order)
	q.Add("tel", phone)
	q.Add("page", strconv.Itoa(page))
	return q.Encode()
}

func oneParameter(name, value string) job {
	return job{name, []contender{
		{"builder", func() string { return encodingrules.New(endpoint).Add("q", value).String() }},
		{"format", func() string { return encodingrules.Sprintf("%s?q=%s", endpoint, value) }},
		{"concat", func() string { return endpoint + "?q=" + url.QueryEscape(value) }},
		{"sprintf", func() string { return fmt.Sprintf("%s?q=%s", endpoint, url.QueryEscape(value)) }},
		{"neturl", func() string {
			u := mustParse(endpoint)
			u.RawQuery = url.Values{"q": {value}}.Encode()
			return u.String()
		}},
	}}
}

var received = endpoint + "?q=caf%C3%A9+%26+croissant&lang=da-DK&sort=price%3Aasc&tel=%2B4512345678&page=12#results"

var editJobs = []job{
	{"Get", []contender{
		{"builder", func() string {
			value, _ := encodingrules.New(received).Get("tel")
			return value
		}},
		{"neturl", func() string { return mustParse(received).Query().Get("tel") }},
	}},
	{"Set", []contender{
		{"builder", func() string { return encodingrules.New(received).Set("sort", "name:desc").String() }},
		{"neturl", func() string {
			u := mustParse(received)
			q := u.Query()
			q.Set("sort", "name:desc")
			u.RawQuery = q.Encode()
			return u.String()
		}},
	}},
	{"Del", []contender{
		{"builder", func() string { return encodingrules.New(received).Del("sort").String() }},
		{"neturl", func() string {
			u := mustParse(received)
			q := u.Query()
			q.Del("sort")
			u.RawQuery = q.Encode()
			return u.String()
		}},
	}},
}

func mustParse(s string) *url.URL {
	u, err := url.Parse(s)
	if err != nil {
		panic(err)
	}
	return u
}

func TestContendersAgree(t *testing.T) {
	normalized := func(s string) string {
		u := mustParse(s)
		u.RawQuery = u.Query().Encode()
		return u.String()
	}
	for _, j := range append(buildJobs, editJobs...) {
		want := normalized(j.contenders[0].run())
		for _, c := range j.contenders[1:] {
			if got := normalized(c.run()); got != want {
				t.Errorf("%s: %s gives %s, the builder %s", j.name, c.name, got, want)
			}
		}
	}
}

func runJobs(b *testing.B, jobs []job) {
	for _, j := range jobs {
		for _, c := range j.contenders {
			b.Run(j.name+"/by="+c.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					c.run()
				}
			})
		}
	}
}

func BenchmarkBuild(b *testing.B) { runJobs(b, buildJobs) }

func BenchmarkEdit(b *testing.B) { runJobs(b, editJobs) }

func BenchmarkEscape(b *testing.B) {
	var jobs []job
	for _, text := range []struct{ name, unit string }{
		{"clean", "abcdEF01"},
		{"prose", "the red shoes, in size 42 please"},
		{"dirty", "aø&b/=c"}, // 5 bytes of 8 are escaped
	} {
		for _, size := range []int{4, 16, 200, 2 << 10, 64 << 10} {
			s := strings.Repeat(text.unit, size)[:size]
			jobs = append(jobs, job{fmt.Sprint(text.name, "/", size), []contender{
				{"builder", func() string { return encodingrules.Form.Escape(s) }},
				{"neturl", func() string { return url.QueryEscape(s) }},
			}})
		}
	}
	runJobs(b, jobs)
}

func BenchmarkAppend(b *testing.B) {
	dst := make([]byte, 0, 64)
	b.ReportAllocs()
	for b.Loop() {
		encodingrules.Component.Append(dst, question)
	}
}

// The time per parameter shows whether building is linear.
func BenchmarkManyParameters(b *testing.B) {
	for _, n := range []int{10_000, 100_000, 1_000_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				u := encodingrules.New(received)
				for range n {
					u.Add("q", question)
				}
				_ = u.String()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/parameter")
		})
	}
}
