package invalidurl

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
)

var (
	service = "https://example.com/v2"
	guilds  = service + "/guilds/"
)

func Templates() string {
	return guilds + "/templates" // want `invalid-url: "/templates" follows "https://example.com/v2/guilds/", so the path has "//"`
}

func Members() string {
	return service + "members/all" // want `invalid-url: "members/all" follows .* with no '/'`
}

func get(host, route string) (*http.Response, error) {
	return http.Get("https://" + host + "/api/" + route)
}

func Status(host string) (*http.Response, error) {
	return get(host, "/status") // want `invalid-url: "/status" follows "/api/"`
}

func rooted(route string) string {
	if !strings.HasPrefix(route, "/") {
		route = "/" + route
	}
	return service + route
}

func under(id string) string { return guilds + id + "/roles" }

func RightJoints(id string) []string {
	return []string{
		guilds + id + "/templates",
		guilds + strings.TrimPrefix("/templates", "/"),
		strings.TrimSuffix(guilds, "/") + "/templates",
		"https://example.com" + path.Clean("/guilds/"+"/templates"),
		service + "beta/members",
		"file://" + "/tmp",
		rooted("/status"),
		under(""),
	}
}

func Health(u *url.URL, address string) []string {
	host, port, _ := net.SplitHostPort(address)
	return []string{
		fmt.Sprintf("http://%s:%s/health", host, port), // want "invalid-url: host is a host without brackets"
		"http://" + u.Hostname() + ":8080/health",      // want "invalid-url: .* without brackets"
		"http://" + net.JoinHostPort(host, port) + "/health",
		"http://[" + host + "]:" + port,
		"http://localhost:" + port + "/health",
	}
}

func Options(mode string) string {
	var pairs []string
	pairs = append(pairs, "%s=%s", "mode", url.QueryEscape(mode)) // want "invalid-url: .* nothing formats it"
	return "https://example.com/db?" + strings.Join(pairs, "&")
}

type Client struct{ Base *url.URL }

func (c Client) resolve(route string) { _, _ = c.Base.Parse(route) }

func Routes(c Client) {
	c.resolve("teams/a")
	c.resolve("teams/b")
	c.resolve("teams/c")
	c.resolve("teams/d")
	c.resolve("teams/e")
	c.resolve("teams/f")
	c.resolve("teams/g")
	c.resolve("teams/h")
	c.resolve("/teams/i") // want `invalid-url: .* drops the path .*other routes start with "teams/"`
	c.resolve("/healthz")
}
