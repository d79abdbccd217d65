package pathconcat

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

const api = "https://example.com/api"

func Branch(owner, branch string) string {
	return api + "/repos/" + owner + "/protected/" + branch // want "path-concat: branch .*its name suggests free text.$"
}

func Queue(queueName string) string {
	return api + "/consumers/" + queueName // want "path-concat: queueName is not escaped, so '/', "
}

func Environment(env string) string {
	return api + "/environments/" + env + "/secrets" // want `path-concat: env .*names in "environments"`
}

func Release(tag string) string {
	return api + "/releases/" + tag // want "path-concat: tag .*text that people choose"
}

func Revision(base *url.URL, revision string) *url.URL {
	return base.JoinPath("history", revision+".json") // want "path-concat: .* so '%' in it"
}

func reaction(id string) string {
	return api + "/reactions/" + id // want "path-concat: id .*free text"
}

func React(emoji string) (*http.Response, error) { return http.Get(reaction(emoji)) }

type Stage string

func NoSign(env, branchID, tagsURL string, label Stage, n int) []string {
	return []string{
		api + "/config/" + env,
		api + "/branches/" + branchID,
		api + "/labels/" + string(label),
		api + "/labels/" + strconv.Itoa(n),
		api + "/" + tagsURL,
	}
}

func Binding(vhost, destination string) string {
	return api + "/bindings/" + url.PathEscape(vhost) + "/e/" + destination // want "path-concat: destination .*vhost beside it is escaped"
}

func RoutineNeighbours(owner, jobID, artifact string) string {
	return api + "/owners/" + owner + "/jobs/" + jobID + "/artifacts/" + url.PathEscape(artifact)
}

func segment(s string) string { return strings.ReplaceAll(url.PathEscape(s), ".", "%2E") }

type (
	Wikis  struct{}
	Drafts struct{}
)

func (Wikis) Read(article string) string { return api + "/wikis/" + segment(article) }

func (Wikis) History(article string) string { return api + "/wikis/" + segment(article) + "/history" }

func (Drafts) Publish(article string) string {
	return api + "/wikis/" + article + "/publish" // want "path-concat: article .*Read escapes it"
}

func Member(memberID string) string { return api + "/members/" + url.PathEscape(memberID) }

func RemoveMember(memberID string) string {
	return api + "/members/" + memberID + "/remove" // want "path-concat: memberID .*Member escapes it"
}

func Flag(feature string) string { return api + "/flags/" + url.PathEscape(feature) }

func FlagUsers(feature string) string { return api + "/flags/" + url.PathEscape(feature) + "/users" }

func ToggleFlag(name string) string {
	return api + "/flags/" + name + "/toggle" // want "path-concat: name .*Flag escapes this segment"
}

func parseID(id any) string {
	switch v := id.(type) {
	case int:
		return strconv.Itoa(v)
	case string:
		return v
	}
	return ""
}

func Project(id any) string { return api + "/projects/" + segment(parseID(id)) }

func Group(id any) string { return api + "/groups/" + segment(parseID(id)) }

func Namespace(id any) string {
	namespace := parseID(id)
	return api + "/namespaces/" + namespace // want "path-concat: namespace .*Project escapes what parseID returns"
}

func SlashesOnly(module string) string {
	return api + "/modules/" + strings.ReplaceAll(module, "/", "%2F") // want "path-concat: .* is escaped only in part"
}

func Filled(route string, params map[string]string) (*http.Response, error) {
	for name, value := range params {
		route = strings.ReplaceAll(route, "{"+name+"}", value) // want "path-concat: value .*any parameter"
	}
	return http.Get(route)
}

func FilledOnce(route, id string) (*http.Response, error) {
	return http.Get(strings.ReplaceAll(route, "{id}", id))
}

func Resource(segments ...string) *url.URL {
	return &url.URL{Scheme: "https", Host: "example.com", Path: "/api/" + strings.Join(segments, "/")} // want "path-concat: .* splits the segment"
}

func InDecodedPath(u *url.URL, label, branch string) {
	u.Path = "/marks/" + label // want "path-concat: label goes into a decoded path"
	u.Path = "/tree/" + branch
}

func DocumentURI(path string) string {
	return "file://" + path // want "path-concat: path is a file name"
}

func MigrationSource(dir string) string { return fmt.Sprintf("file://%s", dir) }

type Doer interface{ Do(method, path string) error }

func OutOfSight(d Doer, vault, secret, branch string) {
	_ = d.Do("GET", "/v1/vaults/"+url.PathEscape(vault)+"/secrets/"+secret+"/meta")
	_ = d.Do("GET", "/v1/vaults/"+url.PathEscape(vault)+"/lines/"+branch) // want "path-concat: branch .*vault beside it is escaped"
	_ = d.Do("OPEN", "/var/lines/"+branch)
}
