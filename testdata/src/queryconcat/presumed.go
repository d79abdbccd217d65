package queryconcat

import (
	"bytes"
	"database/sql"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

type Group struct{ Source, CopySource, ID string }

func KeptAsSource(q string) Group {
	return Group{Source: "https://example.com/x?q=" + q} // want "query-concat"
}

func KeptAsIDAndRequested(q string) Group {
	u := "https://example.com/x?q=" + q // want "query-concat: [^;]*$"
	http.Get(u)
	return Group{ID: u}
}

func Copied(version string) Group {
	return Group{CopySource: "bucket/key?versionId=" + version} // want "query-concat: [^;]*$"
}

func Asserted(equal func(expected, actual string), q, got string) {
	equal("https://example.com/x?q="+q, got)
}

type Avatar struct{ Stamp, Size, Owner string }

func NewAvatar(changed int64, owner string) Avatar {
	if owner == "" {
		owner = strconv.Itoa(0)
	}
	return Avatar{Stamp: strconv.FormatInt(changed, 10), Size: "large", Owner: owner}
}

func (a Avatar) Stamped() string { return "https://example.com/avatar?t=" + a.Stamp }

func (a Avatar) Sized() string {
	return "https://example.com/avatar?size=" + a.Size // want "query-concat"
}

func (a Avatar) Owned() string {
	return "https://example.com/avatar?owner=" + a.Owner // want "query-concat"
}

func DrawnFromAlphabet(draws []int) string {
	letters, state := []byte("abcdef012345"), []byte{}
	for _, i := range draws {
		state = append(state, letters[i])
	}
	return "https://example.com/login?state=" + string(state)
}

const forecast = "https://example.com/forecast?city=#{city}&zone=#{zone}&days=1"

var Endpoints = []string{forecast}

func filled(template, city, zone string) string {
	return strings.NewReplacer("#{city}", url.QueryEscape(city), "#{page}", "1", "#{zone}", zone).Replace(template) // want "query-concat: zone [^;]*$"
}

func Forecast(city, zone string) { http.Get(filled(forecast, city, zone)) }

type Session struct {
	State  string
	Cursor string `json:"cursor"`
	ref    string
}

func (s *Session) Start(random []byte, scan func(...any)) {
	if s.State == "" {
		s.State = hex.EncodeToString(random)
	}
	s.Cursor, s.ref = strconv.Itoa(len(random)), strconv.Itoa(len(random))
	scan(&s.ref)
}

func (s *Session) Links() []string {
	return []string{
		"https://example.com/x?state=" + s.State,   // want "query-concat"
		"https://example.com/x?cursor=" + s.Cursor, // want "query-concat"
		"https://example.com/x?ref=" + s.ref,       // want "query-concat"
	}
}

func safeLabel(s string) string {
	var label []rune
	for _, c := range s {
		label = append(label, min(c, '~'))
	}
	return string(label)
}

func BesideCleanedCopy(title string) (label, link string) {
	label = safeLabel(title)
	return label, "https://example.com/x?q=" + title // want "query-concat"
}

var spaces = regexp.MustCompile(`\s+`)

func SpacesByPattern(q string) string {
	return "https://example.com/x?q=" + spaces.ReplaceAllString(q, "+") // want "query-concat"
}

func SpacesInBytes(q []byte) string {
	return "https://example.com/x?q=" + string(bytes.ReplaceAll(q, []byte(" "), []byte("%20"))) // want "query-concat"
}

func PiecesOfURLs(link, token, id, more string) []string {
	return []string{
		"https://example.com/x?cursor=" + link[strings.Index(link, "cursor=")+len("cursor="):],
		"https://example.com/x?sv=" + strings.TrimPrefix(token, "?sv="),
		"https://example.com/x?id=" + url.QueryEscape(id) + more,
	}
}

func CookieLine(cookies []*http.Cookie) string {
	line := "Cookie: "
	for _, c := range cookies {
		line += c.Name + "=" + url.QueryEscape(c.Value) + "&"
	}
	return line
}

func CharsetOfDSN(user, address, charset string) (*sql.DB, error) {
	return sql.Open("mysql", fmt.Sprintf("%s@%s/shop?charset=%s", user, address, charset))
}

func PrintedByAlias(q, status string) {
	say := fmt.Println
	say("https://example.com/x?q="+url.QueryEscape(q), status)
}

func Linked(text, word string) string {
	return strings.ReplaceAll(text, word, `<a href="/search?q=`+word+`">`) // want "query-concat"
}

func PairsOnPurpose(options string) (url.Values, error) {
	return url.ParseQuery("tool=" + strings.ReplaceAll(options, ";", "&"))
}

func OptionsOfDSN(options map[string]string) string {
	dsn := "app@tcp(db)/shop?parseTime=true"
	for key, value := range options {
		dsn += "&" + key + "=" + value
	}
	return dsn
}

func TokenAboutMail(token string) string {
	return "https://example.com/?userEmailConfirm=" + token // want "query-concat"
}

func option(key, value string) string {
	return "?" + url.QueryEscape(key) + "=" + value // want "query-concat"
}

func OptionOfEitherDatabase(key, value string) []string {
	return []string{"app@tcp(db)/shop" + option(key, value), "clickhouse://db/shop" + option(key, value)}
}

func RestOfValue(user string) string {
	return "https://example.com/x?q=" + url.QueryEscape("from:") + user // want "query-concat"
}
