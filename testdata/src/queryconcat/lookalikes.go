package queryconcat

import (
	"crypto/md5"
	"database/sql"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"strings"
)

func SQL(db *sql.DB, table, column string) string {
	_, _ = db.Exec("DELETE FROM " + table + " WHERE a=?&b=" + column)
	return "SELECT * FROM " + table + " WHERE id=? AND " + column + "=?"
}

func SPARQL(name string) string { return "SELECT ?s WHERE { ?s ex:name ?n . FILTER(?n=" + name + ") }" }

func LDAP(uid string) string { return "(&(objectClass=person)(uid=" + uid + "))" }

func Pattern(name string) (string, *regexp.Regexp) {
	return `^/users/(\d+)\?tab=` + name + "$", regexp.MustCompile("colou?r=" + name)
}

func Logs(q string) error {
	log.Printf("GET /search?q=%s", q)
	fmt.Printf("fetching https://example.com/search?q=%s\n", q)
	slog.Info("fetching https://example.com/search?q=" + q)
	fmt.Fprintf(os.Stderr, "https://example.com/search?q=%s\n", q)
	if q == "" {
		return errors.New("bad /search?q=" + q)
	}
	return fmt.Errorf("GET https://example.com/search?q=%s failed", q)
}

func Prose(name, answer string) []string {
	return []string{"Delete " + name + "? y/n=" + answer, "Who is " + name + "?", "R&D=" + "x " + answer, "Tom & Jerry = " + answer}
}

func References(owner, repo, id string, n int) []string {
	return []string{
		fmt.Sprintf("%s/%s#%d", owner, repo, n),
		"#" + id, "<#" + id + ">", "<@&" + id + ">",
		"refs/heads/" + id, "application/vnd." + id + "+json; charset=" + id,
		"/users/{id}/" + repo, "user=" + owner + " host=" + repo,
		"make " + id + " && CC=" + repo,
	}
}

func Signature(a, b string) [16]byte { return md5.Sum([]byte("a=" + a + "&b=" + b)) }

func DSN(user, password, host, charset string) string {
	return fmt.Sprintf("%s:%s@tcp(%s)/shop?charset=%s", user, password, host, charset)
}

func JSONBody(name string) (*http.Response, error) {
	return http.Post("https://example.com", "application/json", strings.NewReader(`{"name":"`+name+`"}`))
}

func describe(q string) string { return "/search?q=" + q }

func OnlyLogged(q string) { log.Print(describe(q)) }

func Cached(load func(key string), page, lang string) { load(page + "?lang=" + lang) }

func Shell(a, b string) string { return "x=" + a + "&&y=" + b }

func Tags(tags map[string]string) string {
	var list []string
	for k, v := range tags {
		list = append(list, k+"="+v)
	}
	return strings.Join(list, "&")
}

func TagList(tags map[string]string) string {
	var b strings.Builder
	for k, v := range tags {
		if b.Len() > 0 {
			b.WriteString("&")
		}
		b.WriteString(k + "=" + v)
	}
	return b.String()
}

func Grouped(metric string, tags map[string]string) string {
	group := metric + "&"
	for k, v := range tags {
		group += k + "=" + v + "&"
	}
	return group
}

func ToSign(date, object, id string) []string {
	return []string{fmt.Sprintf("PUT\n\n%s\n/%s?uploadId=%s", date, object, id)}
}

type signer struct{ stringToSign string }

func (s *signer) Prepare(method, object, id string) {
	s.stringToSign = method + "\n" + "/" + object + "?uploadId=" + id
}

type Sealed struct{ AuthenticatedData string }

func Context(k, v string) Sealed { return Sealed{AuthenticatedData: k + "=" + v + "&" + k + "=" + k} }
