package idn_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/urllint/urllint/encodingrules/idn"
	"github.com/urllint/urllint/encodingrules/internal/wpt"
)

func TestOnlyTheHostChanges(t *testing.T) {
	for _, around := range []string{
		"https://HOST",
		"HTTPS://HOST/Å/%zz?å=//å#å",
		"//HOST?next=https://å.dk",
		"git+ssh://å:p@ss@HOST:22/a@b",
		"https://HOST#@å.dk",
		`https://HOST\@å.dk`,
	} {
		unicode := strings.Replace(around, "HOST", "hårplejelex.dk", 1)
		ascii := strings.Replace(around, "HOST", "xn--hrplejelex-15a.dk", 1)
		if got, err := idn.ToASCII(unicode); got != ascii || err != nil {
			t.Errorf("ToASCII(%q) = %q, %v; want %q", unicode, got, err, ascii)
		}
		if got, err := idn.ToUnicode(ascii); got != unicode || err != nil {
			t.Errorf("ToUnicode(%q) = %q, %v; want %q", ascii, got, err, unicode)
		}
	}
}

func TestMapsAsBrowsersDo(t *testing.T) {
	for host, want := range map[string]string{
		"Example.COM.":        "example.com.",
		"h%C3%A5rplejelex.dk": "xn--hrplejelex-15a.dk",
		"faß.de":              "xn--fa-hia.de",
		"ｅｘａｍｐｌｅ。com":         "example.com",
		"_dmarc.r3---sn.com":  "_dmarc.r3---sn.com",
		"127.0.0.1":           "127.0.0.1",
	} {
		if got, err := idn.ToASCII("//" + host); got != "//"+want || err != nil {
			t.Errorf("ToASCII(//%s) = %q, %v; want //%s", host, got, err, want)
		}
	}
}

func TestNoDomainNoChange(t *testing.T) {
	for _, s := range []string{"", "å.dk", "/å//å", "?u=//å.dk", "mailto:a@å.dk", "file:///å", "http://u@[FE80::1%25en0]:80/"} {
		if got, err := idn.ToASCII(s); got != s || err != nil {
			t.Errorf("ToASCII(%q) = %q, %v; want it unchanged", s, got, err)
		}
	}
}

func TestInvalidHosts(t *testing.T) {
	for _, host := range []string{"a／b.dk", "a＠b.dk", "a%2Fb.dk", "a b.dk", "%zz.dk", "\xff.dk", "\u00ad", "xn--a.dk", "a\u200db.dk"} {
		for _, convert := range []func(string) (string, error){idn.ToASCII, idn.ToUnicode} {
			if got, err := convert("https://" + host + "/"); got != "" || err == nil {
				t.Errorf("host %q gives %q, %v; want an error", host, got, err)
			}
		}
	}
}

func TestHostToASCII(t *testing.T) {
	for host, want := range map[string]string{
		"Hårplejelex.dk":      "xn--hrplejelex-15a.dk",
		"hårplejelex.dk:8080": "xn--hrplejelex-15a.dk:8080",
		"[::1]:80":            "[::1]:80",
		"å.dk/path":           "",
		"user@å.dk":           "",
		"https://å.dk":        "",
		"a b.dk":              "",
	} {
		if got, err := idn.HostToASCII(host); got != want || (err != nil) != (want == "") {
			t.Errorf("HostToASCII(%q) = %q, %v; want %q", host, got, err, want)
		}
	}
}

func TestWPTToASCII(t *testing.T) {
	const least = 70
	cases := wpt.Cases[struct{ Input, Output string }](t, "toascii.json") // no Output: must fail
	passed := 0
	for _, c := range cases {
		got, err := idn.ToASCII("https://" + c.Input + "/x")
		if c.Output == "" && err != nil || got == "https://"+c.Output+"/x" {
			passed++
		} else {
			t.Logf("%+q gives %q, %v; want host %q", c.Input, got, err, c.Output)
		}
	}
	t.Logf("%d of %d pass", passed, len(cases))
	if passed < least {
		t.Errorf("want at least %d", least)
	}
}

// Whatever the host maps to, it stays the host.
func FuzzToASCII(f *testing.F) {
	for _, host := range []string{"hårplejelex.dk", "a／b", "a：1", "℀", "%41", "xn--fa-hia.de"} {
		f.Add(host)
	}
	f.Fuzz(func(t *testing.T, host string) {
		got, err := idn.ToASCII("https://u@" + host + ":1/p")
		if err != nil || strings.ContainsAny(host, `/\?#@:[`) {
			return
		}
		converted := strings.TrimSuffix(strings.TrimPrefix(got, "https://u@"), ":1/p")
		if strings.ContainsFunc(converted, func(r rune) bool { return r > '~' }) {
			t.Fatalf("host %q gives %q, which is not ASCII", host, got)
		}
		if u, err := url.Parse(got); err == nil && u.Hostname() != converted {
			t.Errorf("host %q gives %q, whose host is %q", host, got, u.Hostname())
		}
	})
}
