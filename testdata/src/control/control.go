package control

import (
	"fmt"
	"log"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Branches, loops and checks decide what a variable holds.

const asc, desc = "asc", "desc"

var (
	commit = regexp.MustCompile(`^[0-9a-f]{40}$`)
	stop   = map[string]bool{"the": true}
)

func Skipped(orders []string) (links []string) {
	for _, order := range orders {
		if order != asc && order != desc {
			continue
		}
		links = append(links, "/x?order="+order)
	}
	return links
}

func SkippedOutside(groups [][]string) (links []string) {
groups:
	for _, fields := range groups {
		for _, field := range fields {
			switch field {
			case "id", "name":
			default:
				continue groups
			}
			links = append(links, "/x?field="+field)
		}
	}
	return links
}

func EscapedForOneBranch(names []string, q url.Values) (links []string) {
	for _, name := range names {
		if name[0] == '@' {
			name = url.PathEscape(name)
			links = append(links, "/users/"+name)
			continue
		}
		q.Add("name", name)
		links = append(links, "/x?q="+name) // want "query-concat"
	}
	return links
}

func LeftByBreak(next func() string) string {
	var q string
	for {
		if q = next(); q != "" {
			q = url.QueryEscape(q)
			break
		}
	}
	return "/x?q=" + q
}

func Narrowed(order string, on bool, n any) []string {
	var links []string
	if on && order == asc {
		links = append(links, "/x?order="+order)
	}
	if on || order == asc {
		links = append(links, "/x?order="+order) // want "query-concat"
	}
	switch {
	case order == "" || order == desc:
		links = append(links, "/x?order="+order)
	}
	switch n := n.(type) {
	case int, int64:
		links = append(links, fmt.Sprintf("/x?n=%v", n))
	case uint, string:
		links = append(links, fmt.Sprintf("/x?n=%v", n)) // want "query-concat"
	}
	return links
}

func NumberOrSearch(q string) string {
	if _, err := strconv.Atoi(q); err == nil {
		return "/x?id=" + q
	}
	return "/x?q=" + q // want "query-concat"
}

func CommitOrBranch(ref string) string {
	if commit.MatchString(ref) {
		return "/x?commit=" + ref
	}
	return "/x?branch=" + ref // want "query-concat"
}

func Blocked(q, word string, blocked []string) string {
	if slices.Contains(blocked, q) {
		return ""
	}
	if stop[word] {
		return ""
	}
	return "/x?q=" + q + "&w=" + word // want `query-concat: q .*also at fault: word`
}

func Collected(id string) (string, []error) {
	var errs []error
	if _, err := strconv.Atoi(id); err != nil {
		errs = append(errs, err)
	}
	if errs != nil {
		return "", errs
	}
	return "/x?id=" + id, nil
}

func has[T comparable](list []T, x T) bool { return slices.Index(list, x) >= 0 }

func Listed(mode string) string {
	if !has([]string{"link", "login"}, mode) {
		return ""
	}
	return "/x?mode=" + mode
}

func Counted(tags []string, loose bool) string {
	for i := 0; i < len(tags); i++ {
		if loose {
			tags[i] = url.QueryEscape(strings.TrimSpace(tags[i]))
		} else {
			tags[i] = url.QueryEscape(tags[i])
		}
	}
	return "/x?tags=" + strings.Join(tags, ",")
}

func SomeElements(tags []string) string {
	for i, tag := range tags {
		if tag[0] == '-' {
			continue
		}
		tags[i] = url.QueryEscape(tag)
	}
	return "/x?tags=" + strings.Join(tags, ",") // want "query-concat"
}

func FourthResult(q string) (a, b int, err error, link string) {
	link = "/x?q=" + q // want "query-concat"
	return
}

func SkipsEmpty(tags []string) string {
	for i, tag := range tags {
		if tag == "" {
			continue
		}
		tags[i] = url.QueryEscape(tag)
	}
	return "/x?tags=" + strings.Join(tags, ",")
}

func EveryOther(kv []string) string {
	for i := 0; i < len(kv); i += 2 {
		kv[i] = url.QueryEscape(kv[i])
	}
	return "/x?v=" + kv[1] // want "query-concat"
}

func AllChecked(refs []string) string {
	for _, ref := range refs {
		if !commit.MatchString(ref) {
			return ""
		}
	}
	return "/x?refs=" + strings.Join(refs, ",")
}

func SomeChecked(refs []string) (n int, link string) {
	for _, ref := range refs {
		if commit.MatchString(ref) {
			n++
		}
	}
	return n, "/x?refs=" + strings.Join(refs, ",") // want "query-concat"
}

func CheckedInSwitch(ref, key string) string {
	switch ok, _ := regexp.MatchString(`^\w+$`, key); {
	case !ok, ref == "":
		return ""
	case !commit.MatchString(ref):
		return ""
	}
	return "/x?ref=" + ref + "&key=" + key
}

func AnotherError(id string) string {
	_, err := strconv.Atoi(id)
	must(0, err)
	if _, err = os.Stat("cache"); err != nil {
		return "/x?id=" + id
	}
	return ""
}

const defaultSource = "https://example.com"

func OnlyCompared(source string) string {
	if source == defaultSource {
		log.Print("the default")
	}
	return path.Join(source, "index")
}
