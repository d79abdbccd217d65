package libraries

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	aws2 "github.com/aws/aws-sdk-go-v2/aws"
	aws1 "github.com/aws/aws-sdk-go/aws" //nolint:staticcheck // It is deprecated, but users still call it.
	"github.com/aws/aws-sdk-go/private/protocol/rest"
	"github.com/aws/smithy-go/encoding/httpbinding"
	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database/stub"
	_ "github.com/golang-migrate/migrate/v4/source/file"
	"github.com/lib/pq"
	"github.com/minio/minio-go/v7/pkg/s3utils"
	"github.com/redis/go-redis/v9"
	"github.com/streadway/amqp"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

const (
	pqPath      = "github.com/lib/pq"
	redisPath   = "github.com/redis/go-redis"
	migratePath = "github.com/golang-migrate/migrate"
	s3utilsPath = "github.com/minio/minio-go/pkg/s3utils"
)

// None of these tests connects to anything.

func TestConnectionStringsAreReadAsURLs(t *testing.T) {
	for _, c := range []struct {
		pkg, name, scheme string
		sink              shape.Sink
		password          func(text string) (string, error)
	}{
		{pqPath, "NewConfig", "postgres", shape.Elsewhere, func(text string) (string, error) {
			config, err := pq.NewConfig(text)
			return config.Password, err
		}},
		{redisPath, "ParseURL", "redis", shape.Link, func(text string) (string, error) {
			options, err := redis.ParseURL(text)
			if err != nil {
				return "", err
			}
			return options.Password, nil
		}},
		{redisPath, "ParseClusterURL", "redis", shape.Link, func(text string) (string, error) {
			options, err := redis.ParseClusterURL(text)
			if err != nil {
				return "", err
			}
			return options.Password, nil
		}},
		{redisPath, "ParseFailoverURL", "redis", shape.Link, func(text string) (string, error) {
			options, err := redis.ParseFailoverURL(text)
			if err != nil {
				return "", err
			}
			return options.SentinelPassword, nil
		}},
		{"github.com/streadway/amqp", "ParseURI", "amqp", shape.Link, func(text string) (string, error) {
			uri, err := amqp.ParseURI(text)
			return uri.Password, err
		}},
	} {
		if got, err := c.password(c.scheme + "://u:a%2Fb+c@127.0.0.1/0"); got != "a/b+c" || !sinks(c.pkg, c.name, c.sink) {
			t.Errorf("%s.%s reads %q, %v; want it decoded with its '+', and a row that says so", c.pkg, c.name, got, err)
		}
		if got, err := c.password(c.scheme + "://u:a/b@127.0.0.1/0"); err == nil {
			t.Errorf("%s.%s accepts a raw '/' in a password, as %q", c.pkg, c.name, got)
		}
	}
}

func TestLibPQReadsAPlusAsASpace(t *testing.T) {
	config, err := pq.NewConfig("postgres://127.0.0.1/shop?application_name=a+b")
	if config.ApplicationName != "a b" || entryOf(pqPath, "NewConfig").Reader != known.LibPQ {
		t.Errorf("got %q, %v; want a space, and a row that names the driver", config.ApplicationName, err)
	}
}

func TestLibPQDoesNotDecodeKeywords(t *testing.T) {
	if config, err := pq.NewConfig("host=127.0.0.1 password=a%2F#b"); config.Password != "a%2F#b" {
		t.Errorf("got %q, %v", config.Password, err)
	}
}

func TestMigrateParsesItsSource(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "c#")
	if err := os.Mkdir(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	raw := "file://" + filepath.ToSlash(dir)
	if _, err := migrate.New(raw, "stub://"); err == nil || !sinks(migratePath, "New", shape.Link) {
		t.Errorf("want %q cut at its '#', and a row that says so", raw)
	}
	if _, err := migrate.NewWithDatabaseInstance(strings.ReplaceAll(raw, "#", "%23"), "stub", new(stub.Stub)); err != nil {
		t.Error(err)
	}
}

func TestPathEscapersOfObjectStores(t *testing.T) {
	for _, c := range []struct {
		pkg, name string
		escape    func(string) string
	}{
		{"github.com/aws/aws-sdk-go/private/protocol/rest", "EscapePath", func(s string) string { return rest.EscapePath(s, false) }},
		{"github.com/aws/smithy-go/encoding/httpbinding", "EscapePath", func(s string) string { return httpbinding.EscapePath(s, false) }},
		{s3utilsPath, "EncodePath", s3utils.EncodePath},
	} {
		row := entryOf(c.pkg, c.name).Maps
		if row.Keeps != shape.KeptBy(c.escape) || row.Marks != shape.Escaped || c.escape(" ") != "%20" {
			t.Errorf("%s.%s does not escape as its row says", c.pkg, c.name)
		}
	}
}

func TestMinioEncodesAQueryWithoutPlus(t *testing.T) {
	c := call{s3utilsPath, "QueryEncode", func(s, v string) error {
		return errorOf(http.Head(s + "?" + s3utils.QueryEncode(url.Values{"q": {v}})))
	}}
	r := received(t, c, awkward)
	if r.Form.Get("q") != awkward || strings.Contains(r.URL.RawQuery, "+") || !yields(c.pkg, c.name, shape.WholeQuery) {
		t.Errorf("it sends %q; want %q escaped once, and a row that says so", r.URL.RawQuery, awkward)
	}
}

func TestAWSPointersKeepTheirText(t *testing.T) {
	if v1, v2 := aws1.StringValue(aws1.String(awkward)), aws2.ToString(aws2.String(awkward)); v1 != awkward || v2 != awkward {
		t.Errorf("got %q and %q, want %q", v1, v2, awkward)
	}
}
