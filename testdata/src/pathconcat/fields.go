package pathconcat

import (
	"io/fs"
	"net/http"
	"net/url"
	"strings"
)

type CopyObjectInput struct{ Key, CopySource *string }

func ptr(s string) *string { return &s }

func Copy(bucket, from, to string) []*CopyObjectInput {
	raw, plus := bucket+"/"+from, bucket+"/"+url.PathEscape(from)
	right, alsoRight := strings.ReplaceAll(url.PathEscape(raw), "+", "%2B"), bucket+"/"+url.QueryEscape(from)
	return []*CopyObjectInput{
		{Key: &to, CopySource: &raw},      // want "path-concat: &raw is not escaped, but S3 decodes"
		{Key: &to, CopySource: ptr(plus)}, // want "wrong-escape: .* leaves '.' raw"
		{Key: &to, CopySource: &right},
		{Key: &to, CopySource: &alsoRight},
	}
}

type Response struct {
	Href string `xml:"href"`
	Name string `xml:"displayname"`
}

func Properties(r *http.Request, entry fs.DirEntry, link string) []Response {
	return []Response{
		{Href: r.URL.Path},   // want "path-concat: r.URL.Path is decoded"
		{Href: entry.Name()}, // want "path-concat: .* is a file name"
		{Href: r.URL.EscapedPath(), Name: entry.Name()},
		{Href: link},
	}
}

func CopyBySetter(input interface{ SetCopySource(string) }, bucket, key string) {
	input.SetCopySource(bucket + "/" + key) // want "path-concat: .* S3 decodes"
}
