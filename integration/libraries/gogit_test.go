package libraries

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/config"
	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/storage/memory"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

const (
	gitPath       = "github.com/go-git/go-git"
	transportPath = gitPath + "/plumbing/transport"
)

func clone(options git.CloneOptions) error {
	return errorOf(git.Clone(memory.NewStorage(), nil, &options))
}

func TestGoGitDecodesAPathAndSendsItAsItIs(t *testing.T) {
	login := func(server string) string { return strings.Replace(server, "//", "//u:a%2Fb+c@", 1) }
	remote := func(address string) *git.Remote {
		return git.NewRemote(memory.NewStorage(), &config.RemoteConfig{Name: "origin", URLs: []string{address}})
	}
	for _, c := range []call{
		{gitPath, "CloneOptions.URL", func(s, v string) error { return clone(git.CloneOptions{URL: login(s) + v}) }},
		{gitPath, "FetchOptions.RemoteURL", func(s, v string) error { return remote(s).Fetch(&git.FetchOptions{RemoteURL: login(s) + v}) }},
		{gitPath, "PushOptions.RemoteURL", func(s, v string) error { return remote(s).Push(&git.PushOptions{RemoteURL: login(s) + v}) }},
		{gitPath + "/config", "RemoteConfig.URLs", func(s, v string) error { return errorOf(remote(login(s) + v).List(&git.ListOptions{})) }},
	} {
		for path, want := range map[string]string{"/a%20b+c": "/a b+c/info/refs", "/c%23": "/c", "/a%2541": "/aA/info/refs"} {
			r := received(t, c, path)
			if _, password, _ := r.BasicAuth(); r.URL.Path != want || password != "a/b+c" || entryOf(c.pkg, c.name).Reader != known.GoGit {
				t.Errorf("%s sends %q as %q, with the password %q; want %q, and a row that names go-git", c.name, path, r.URL.Path, password, want)
			}
		}
	}
}

func TestGoGitDecodesOnlyAddressesWithAScheme(t *testing.T) {
	for address, want := range map[string]string{
		"git@127.0.0.1:team/a%41#b":       "team/a%41#b",
		"ssh://git@127.0.0.1/a%41?b#c":    "/aA?b#c",
		"file:///srv/repositories/a%41#b": "/srv/repositories/aA#b",
	} {
		if endpoint, err := transport.NewEndpoint(address); err != nil || endpoint.Path != want {
			t.Errorf("%s gives %+v, %v; want the path %q", address, endpoint, err, want)
		}
	}
}

func TestGoGitEscapesCredentials(t *testing.T) {
	// The server is both the proxy and the repository.
	c := call{transportPath, "ProxyOptions.Password", func(s, v string) error {
		return clone(git.CloneOptions{URL: s + "/repository", ProxyOptions: transport.ProxyOptions{URL: s, Username: "u", Password: v}})
	}}
	want := "Basic " + base64.StdEncoding.EncodeToString([]byte("u:"+awkward))
	if got := received(t, c, awkward).Header.Get("Proxy-Authorization"); got != want || !sinks(c.pkg, c.name, shape.Value) {
		t.Errorf("the proxy gets %q; want %q, and a row that says so", got, want)
	}
	endpoint := transport.Endpoint{Protocol: "http", User: awkward, Password: awkward, Host: "127.0.0.1"}
	again, err := transport.NewEndpoint(endpoint.String())
	if err != nil || again.User != awkward || again.Password != awkward || !sinks(transportPath, "Endpoint.Password", shape.Value) {
		t.Errorf("%s is read as %+v, %v", &endpoint, again, err)
	}
}
