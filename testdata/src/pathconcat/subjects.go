package pathconcat

import (
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
)

type Role struct{ ID, Name string }

func ShowRole(role Role) {
	http.Get(api + "/access/" + role.Name) // want "path-concat: role.Name .* a name that people choose"
	http.Get(api + "/access/" + role.ID)
}

func ShowMembers(name string) {
	http.Get(api + "/groups/" + name + "/members") // want "path-concat: name"
}

func PolicyByName(kind int, name string) {
	http.Get(fmt.Sprintf("%s/%d/%s", api, kind, name)) // want "path-concat: name"
}

func BlobAt(shard int, blb string) {
	http.Get(fmt.Sprintf("%s/%d/%s", api, shard, blb)) // want "path-concat: blb"
}

func Download(bucket, item, uploadID string) {
	http.Get(api + "/" + bucket + "/" + item) // want "path-concat: item .* follows a bucket"
	http.Get(api + "/" + bucket + "/" + uploadID)
}

func RolesOfCluster(name string) {
	http.Get(api + "/clusters/" + name + "/roles")
}

func Report(name string) string {
	abs, _ := filepath.Abs(name)
	return "file://" + abs // want "path-concat: abs is a file name"
}

func Setting(key string) {
	http.Get(api + "/kv/" + key) // want "path-concat: key"
}

func Pet(r *http.Request) {
	nick, petID := r.FormValue("nick"), r.FormValue("id")
	http.Get(api + "/pets/" + nick) // want "path-concat: nick .* decoded text"
	http.Get(api + "/vets/" + petID)
}

func Find(pattern, query string) {
	http.Get(strings.ReplaceAll(pattern, "{query}", query)) // want "path-concat: query"
}

func Reparse(u *url.URL) (*url.URL, error) {
	return url.Parse(u.Path) // want "path-concat: u.Path is decoded"
}
