package api

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"
)

type Client struct {
	Base   *url.URL
	Filter string //urllint:escaped query
}

var Endpoint = "https://example.com/x?version=2"

type Kind string

const (
	Bug     Kind = "bug"
	Feature Kind = "feature"
)

func (c *Client) Get(rel string) (*http.Response, error) {
	u, err := c.Base.Parse(rel)
	if err != nil {
		return nil, err
	}
	return http.Get(u.String())
}

func (c *Client) Getf(format string, args ...any) (*http.Response, error) {
	return c.Get(fmt.Sprintf(format, args...))
}

func (c *Client) At(path string) string { return (&url.URL{Path: path}).String() }

func (c *Client) Search(q string) (*http.Response, error) {
	return c.Get("search?q=" + q) // want "query-concat"
}

func Token(b []byte) string { return base64.StdEncoding.EncodeToString(b) }

func Clean(s string) string { return url.QueryEscape(s) }

func Help() string { return "https://example.com/help#top" }

func Pair(v string) string { return "v=" + v }

func Note(text string) { log.Print(text) }

func Param(b *strings.Builder, v string) { b.WriteString(v) }

func (c *Client) State() string { return "state=" + os.Getenv("STATE") }

type Flags uint64

func (f Flags) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(f), 10), nil }

func Below(base string) string {
	if base == "" {
		base = "https://example.com"
	}
	link := path.Join(base, "a") // want "invalid-url"
	return link
}

const Lookup = "https://example.com/find?q="

var Formats = map[string]string{"find": "https://example.com/find?q=%s"}

type Signer interface{ Sign(s string) string }

type Hex struct{}

func (Hex) Sign(s string) string { return hex.EncodeToString([]byte(s)) }

func IDs(ids []int) (ok bool, list []string) {
	for _, id := range ids {
		list = append(list, strconv.Itoa(id))
	}
	return true, list
}

func CheckZone(zone string) error {
	if zone == "" {
		return os.ErrInvalid
	}
	for _, c := range zone {
		if c < 'a' || c > 'z' {
			return os.ErrInvalid
		}
	}
	log.Print("valid")
	return nil
}
