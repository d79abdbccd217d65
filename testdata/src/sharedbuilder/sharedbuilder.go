package sharedbuilder

import "github.com/urllint/urllint/encodingrules"

var api = encodingrules.New("https://example.com/v1")

type Client struct{ base *encodingrules.Builder }

func InPackageVariable(name string) string {
	return api.Path("users").Segment(name).String() // want "shared-builder: api is shared"
}

func (c *Client) InField(q string) (string, error) {
	return c.base.Add("q", q).Build() // want "shared-builder: c.base is shared"
}

func (c *Client) KeptInVariable(q string) string {
	b := c.base.Del("q") // want "shared-builder"
	b.Add("q", q)
	return b.String()
}

func (c *Client) ThroughAlias(q string, page int) string {
	b := c.base // want "shared-builder"
	b.Add("q", q)
	b.AddInt("page", page)
	return b.String()
}

func (c *Client) HandedOn(id string) *encodingrules.Builder {
	return c.base.Segment(id) // want "shared-builder"
}

// Look-alikes.

func init() { api.Add("format", "json") }

func (c *Client) Cloned(q string) string { return c.base.Clone().Add("q", q).String() }

func (c *Client) OnlyRead() string { return c.base.String() }

func (c *Client) SetToken(token string) { c.base.Set("token", token) }

func (c *Client) SetVersion(v string) { c.base = c.base.Segment(v) }

func Own(q string) string {
	c := Client{base: encodingrules.New("/search")}
	return c.base.Add("q", q).String()
}

func Given(b *encodingrules.Builder, q string) string { return b.Add("q", q).String() }
