package missingunescape

import (
	"database/sql"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

type Room struct{ Name, Event, RawName, Later string }

func Open(uri string) (*os.File, error) {
	return os.Open(strings.TrimPrefix(uri, "file://")) // want `missing-unescape: .* is the encoded path of a file URI, and goes to os.Open undecoded, so "a b" is read as "a%20b"`
}

func Filename(uri string) string {
	name := uri[len("file://"):] // want `missing-unescape: .* is returned by Filename`
	return name
}

func Serve(w http.ResponseWriter, r *http.Request) {
	name := r.RequestURI // want `missing-unescape: r.RequestURI is the encoded text of a URL, and goes to os.ReadFile`
	w.Write(read(name))
}

func read(name string) []byte {
	content, _ := os.ReadFile(filepath.Join("public", name))
	return content
}

func Download(u *url.URL) (*os.File, error) {
	address := u.String() // want `missing-unescape`
	return os.Create(path.Base(address))
}

func ParseRoom(u *url.URL) (room Room) {
	segments := strings.Split(u.Opaque, "/")
	if segments[0] == "room" {
		room.Name = segments[1] // want `missing-unescape: segments\[1\] comes from URL.Opaque, which is not decoded, and is stored in Name`
	}
	return room
}

func ParseEvent(u *url.URL) (Room, error) {
	segments := strings.Split(u.EscapedPath(), "/")
	name, err := url.PathUnescape(segments[1])
	return Room{Name: name, Event: segments[2]}, err // want `missing-unescape: segments\[2\] .* \(ParseEvent decodes segments\[1\]\)`
}

func Options(u *url.URL) map[string]string {
	options := map[string]string{}
	for pair := range strings.SplitSeq(u.RawQuery, "&") {
		if key, value, ok := strings.Cut(pair, "="); ok && key == "name" { // want `missing-unescape: value comes from an encoded query, .* "a\+b"`
			options["name"] = value
		}
	}
	return options
}

func Settings(text string) (map[string]string, error) {
	settings := map[string]string{}
	for _, pair := range strings.Split(text, "&") {
		halves := strings.SplitN(pair, "=", 2)
		value, err := url.QueryUnescape(halves[1])
		if err != nil {
			return nil, err
		}
		switch halves[0] {
		case "debug":
		default:
			settings[halves[0]] = value // want `missing-unescape: halves\[0\] is cut from encoded text, and is used as a key`
		}
	}
	return settings, nil
}

func Connect(u url.URL) (*sql.DB, error) {
	return sql.Open("sqlite3", withoutScheme(u))
}

func withoutScheme(u url.URL) string {
	u.Scheme = ""
	return strings.TrimPrefix(u.String(), "//") // want `missing-unescape: .* goes to the sqlite3 driver undecoded, .* decoded fields$`
}

type Ref struct{ Kind, Title string }

func (r Ref) String() string { return r.Kind + ":" + url.PathEscape(r.Title) }

func ParseRef(text string) Ref {
	kind, title, _ := strings.Cut(text, ":") // want `missing-unescape: title is cut from text that String escapes`
	return Ref{Kind: kind, Title: title}
}

func DecodeAll(rooms []Room) (err error) {
	for _, room := range rooms {
		room.Later, err = url.QueryUnescape(room.Later) // want `missing-unescape: room.Later is a field of the loop's copy, so the decoded text is lost and rooms stays encoded`
		if err != nil {
			return err
		}
	}
	return nil
}

// The rest is right.

func OpenDecoded(uri string) (*os.File, error) {
	name := strings.TrimPrefix(uri, "file://")
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	return os.Open(name)
}

func EachDecoded(u *url.URL) Room {
	segments := strings.Split(u.EscapedPath(), "/")
	for i, segment := range segments {
		segments[i], _ = url.PathUnescape(segment)
	}
	return Room{Name: segments[1]}
}

func KeptEncoded(u *url.URL) Room {
	segments := strings.Split(u.EscapedPath(), "/")
	return Room{RawName: segments[1], Later: segments[2]}
}

func Number(u *url.URL, seen map[string]int) {
	last := path.Base(u.EscapedPath())
	if n, err := strconv.Atoi(last); err == nil {
		seen[last] = n
	}
}

func Visited(u *url.URL, seen map[string]bool) {
	seen[u.String()], seen[u.EscapedPath()] = true, true
}

func Postgres(u *url.URL) (*sql.DB, error) { return sql.Open("postgres", u.String()) }

func SQLiteURI(u *url.URL) (*sql.DB, error) { return sql.Open("sqlite3", u.String()) }

func Cookies(header string) map[string]string {
	cookies := map[string]string{}
	for _, pair := range strings.Split(header, ";") {
		name, value, _ := strings.Cut(pair, "=")
		cookies[name], _ = url.PathUnescape(value)
	}
	return cookies
}

func DecodeCopies(rooms []Room) (decoded []Room) {
	for _, room := range rooms {
		room.Later, _ = url.QueryUnescape(room.Later)
		decoded = append(decoded, room)
	}
	return decoded
}

func DecodeThroughPointers(rooms []*Room) {
	for _, room := range rooms {
		room.Later, _ = url.QueryUnescape(room.Later)
	}
}
