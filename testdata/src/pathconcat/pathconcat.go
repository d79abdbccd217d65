package pathconcat

import (
	"database/sql"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strings"
)

func ToHTTPS(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "https://"+r.Host+r.URL.Path, http.StatusFound) // want "^path-concat: r.URL.Path is decoded"
}

func Forward(r *http.Request) (*http.Response, error) {
	return http.Get("https://backend.example/items/" + r.PathValue("name")) // want "path-concat"
}

func Upload(baseURL string, file *multipart.FileHeader) string {
	return baseURL + "/files/" + file.Filename // want "path-concat: .* file name"
}

func Listing(base *url.URL, entry fs.DirEntry) *url.URL {
	return base.JoinPath("files", entry.Name()) // want "path-concat"
}

func Digest(sum []byte) string {
	return "https://example.com/blobs/" + base64.StdEncoding.EncodeToString(sum) // want "path-concat: .* can hold '/'"
}

type Client struct{}

func (Client) Get(label string) (*http.Response, error) {
	return http.Get("https://example.com/labels/" + url.PathEscape(label))
}

func (Client) Issues(label string) (*http.Response, error) {
	return http.Get("https://example.com/labels/" + label + "/issues") // want "path-concat: label is not escaped.*Get escapes it"
}

const scheme = "gs"

func Correct(r *http.Request, id, root string, entry fs.DirEntry) []string {
	return []string{
		"https://example.com" + r.URL.EscapedPath(),
		"https://example.com/users/" + id,
		root + "/" + entry.Name(),
		"s3://bucket/" + entry.Name(),
		scheme + "://bucket/" + entry.Name(),
		id + ":///" + entry.Name(),
		r.Method + " " + r.URL.Path,
	}
}

func Rebuilt(u *url.URL) string {
	return u.Scheme + "://" + u.Host + u.Path // want "path-concat: u.Path is decoded"
}

func FileURL(name string) (*url.URL, error) {
	abs, _ := filepath.Abs(name)
	return url.Parse("file://" + abs) // want "path-concat: .* file name"
}

func Relay(r *http.Request) {
	r.URL.Path = "/v2/" + r.PathValue("rest") // want "path-concat: .* becomes a separator"
}

func BeforeQuery(sum []byte, v url.Values) string {
	return "/blobs/" + base64.StdEncoding.EncodeToString(sum) + "?" + v.Encode() // want "path-concat"
}

func Index(w io.Writer, entry fs.DirEntry) {
	fmt.Fprintf(w, `<a href="%s" title="%s">file</a>`, entry.Name(), entry.Name()) // want "path-concat"
}

func Cleaned(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Location", path.Clean(r.URL.Path)) // want "path-concat"
}

func Walked(dir string) error {
	return filepath.WalkDir(dir, func(name string, _ fs.DirEntry, _ error) error {
		_, err := http.Get("https://example.com/files/" + name) // want "path-concat: .* file name"
		return err
	})
}

func oneSlash(p string) string {
	if strings.HasPrefix(p, "//") {
		p = "/" + strings.TrimLeft(p, "/")
	}
	return p
}

func Tidied(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, oneSlash(r.URL.Path+"/"), http.StatusFound) // want "path-concat: r.URL.Path"
}

func bySegment(s string) string {
	segments := strings.Split(s, "/")
	for i := range segments {
		segments[i] = url.PathEscape(segments[i])
	}
	return strings.Join(segments, "/")
}

func EscapedAfterwards(f fs.FileInfo) string {
	return bySegment("https://example.com/files/" + f.Name())
}

func either(inPath bool, step string) string {
	if inPath {
		return "https://example.com/auth/" + step
	}
	return "https://example.com/auth?step=" + step // want "query-concat"
}

func forward(inPath bool, step string) string { return either(inPath, step) }

func UsedTwiceFurtherOn(r *http.Request, inPath bool) (*http.Response, error) {
	return http.Get(forward(inPath, path.Base(r.URL.Path))) // want "path-concat"
}

type Account struct{ ID string }

func Rename(r *http.Request, a *Account) { a.ID = r.PathValue("id") }

func AnyAccount(a *Account) (*http.Response, error) {
	return http.Get("https://example.com/accounts/" + a.ID)
}

func OneSegment(r *http.Request) (*http.Response, error) {
	tenantID := r.PathValue("tenant")
	return http.Get("https://example.com/tenants/" + tenantID) // want "path-concat"
}

func SpanName(r *http.Request) string {
	return fmt.Sprintf("%s http://%s%s", r.Method, r.Host, r.URL.Path)
}

func Database(dir string) (*sql.DB, error) {
	return sql.Open("sqlite3", "file:"+filepath.Join(dir, "notes.db")+"?mode=ro") // want "path-concat: .* is a file name[^;]*$"
}

func MemoryDatabase(name string) (*sql.DB, error) {
	return sql.Open("sqlite3", "file:"+name+"?mode=memory")
}

func Mirrored(mirror string, u *url.URL) (string, error) {
	return url.JoinPath(mirror, u.Path) // want "path-concat: u.Path is decoded[^;]*$"
}

func ReferenceWithQuery(dir, ref string) url.Values {
	u, _ := url.Parse("file://" + filepath.Join(dir, ref)) // want "path-concat"
	return u.Query()
}

func Described(r *http.Request) string {
	return r.Method + " https://" + r.Host + r.URL.Path
}

func NextPage(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Link", "<https://"+r.Host+r.URL.Path+">; rel=next") // want "path-concat"
}

func Anonymized(names map[string]string, u *url.URL) {
	names[u.Host] = "https://host1" + u.Path
}

func SentAsSpelled(u *url.URL) {
	u.Opaque = "//" + u.Host + u.Path
}

func Relative(from, to string) (*http.Response, error) {
	rel, _ := filepath.Rel(from, to)
	return http.Get("https://example.com/docs/v1/" + filepath.ToSlash(rel)) // want "path-concat: [^;]*$"
}

func Migrations(root string) (*url.URL, error) {
	return url.Parse("file://" + filepath.Join(root, "migrations")) // want "path-concat: [^;]*$"
}

func Refreshed(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Refresh", "0; url=https://example.com"+r.URL.Path) // want "path-concat"
}

func SeedsTemplate(r *http.Request) {
	r.URL.RawPath = r.URL.Path
}
