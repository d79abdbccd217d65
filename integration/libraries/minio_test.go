package libraries

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"github.com/urllint/urllint/internal/model/known"
)

func TestMinioEscapesTheNamesOfObjects(t *testing.T) {
	ctx := t.Context()
	inPath := func(r *http.Request) string { return strings.TrimPrefix(r.URL.Path, "/bucket/") }
	inQuery := func(r *http.Request) string { return r.Form.Get("prefix") }
	inHeader := func(r *http.Request) string {
		name, _ := url.QueryUnescape(strings.TrimPrefix(r.Header.Get("X-Amz-Copy-Source"), "bucket/"))
		return name
	}
	follow := func(link *url.URL, err error) error {
		if err != nil {
			return err
		}
		return errorOf(http.Head(link.String()))
	}
	duplicate := func(c *minio.Client, to, from string) error {
		return errorOf(c.CopyObject(ctx, minio.CopyDestOptions{Bucket: "bucket", Object: to}, minio.CopySrcOptions{Bucket: "bucket", Object: from}))
	}
	for _, c := range []struct {
		name, reader string
		read         func(*http.Request) string
		send         func(c *minio.Client, name string) error
	}{
		{"Client.PutObject", known.NewObject, inPath, func(c *minio.Client, v string) error {
			return errorOf(c.PutObject(ctx, "bucket", v, strings.NewReader("a"), 1, minio.PutObjectOptions{}))
		}},
		{"Client.PresignedPutObject", known.NewObject, inPath, func(c *minio.Client, v string) error {
			return follow(c.PresignedPutObject(ctx, "bucket", v, time.Hour))
		}},
		{"CopyDestOptions.Object", known.NewObject, inPath, func(c *minio.Client, v string) error { return duplicate(c, v, "a") }},
		{"CopySrcOptions.Object", known.ExistingObject, inHeader, func(c *minio.Client, v string) error { return duplicate(c, "a", v) }},
		{"Core.GetObject", known.ExistingObject, inPath, func(c *minio.Client, v string) error {
			_, _, _, err := minio.Core{Client: c}.GetObject(ctx, "bucket", v, minio.GetObjectOptions{})
			return err
		}},
		{"Client.StatObject", known.ExistingObject, inPath, func(c *minio.Client, v string) error {
			return errorOf(c.StatObject(ctx, "bucket", v, minio.StatObjectOptions{}))
		}},
		{"Client.RemoveObject", known.ExistingObject, inPath, func(c *minio.Client, v string) error {
			return c.RemoveObject(ctx, "bucket", v, minio.RemoveObjectOptions{})
		}},
		{"Client.PresignedGetObject", known.ExistingObject, inPath, func(c *minio.Client, v string) error {
			return follow(c.PresignedGetObject(ctx, "bucket", v, time.Hour, nil))
		}},
		{"ListObjectsOptions.Prefix", known.ExistingObject, inQuery, func(c *minio.Client, v string) error {
			return (<-c.ListObjects(ctx, "bucket", minio.ListObjectsOptions{Prefix: v})).Err
		}},
	} {
		request := call{"github.com/minio/minio-go", c.name, func(s, v string) error {
			// With a region, the client does not ask the server for one first.
			client, err := minio.New(strings.TrimPrefix(s, "http://"), &minio.Options{Creds: credentials.NewStaticV4("id", "secret", ""), Region: "local", MaxRetries: 1})
			if err != nil {
				return err
			}
			return c.send(client, v)
		}}
		if got := c.read(received(t, request, awkward)); got != awkward || entryOf(request.pkg, c.name).Reader != c.reader {
			t.Errorf("%s sends %q; want %q, and a row for %s", c.name, got, awkward, c.reader)
		}
	}
}
