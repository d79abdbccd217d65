package libraries

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
	"github.com/go-openapi/swag"
	"github.com/go-openapi/swag/conv"
	gofrs "github.com/gofrs/uuid/v5"
	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	hashicorp "github.com/hashicorp/go-uuid"
	"github.com/oklog/ulid/v2"
	"github.com/opencontainers/go-digest"
	"github.com/pkg/errors"
	"github.com/rs/xid"
	"github.com/rs/zerolog"
	satori "github.com/satori/go.uuid"
	"github.com/segmentio/ksuid"
	"github.com/shopspring/decimal"
	"github.com/sirupsen/logrus"
	"go.mongodb.org/mongo-driver/bson/primitive"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/oauth2"
	"golang.org/x/text/language"
	"golang.org/x/xerrors"
	"k8s.io/klog/v2"

	"github.com/urllint/urllint/internal/model/shape"
)

func TestIdentifiersHoldTheirBytes(t *testing.T) {
	for _, c := range []struct {
		pkg, name string
		make      func() string
	}{
		{"github.com/google/uuid", "NewString", uuid.NewString},
		{"github.com/google/uuid", "UUID", func() string { return fmt.Sprint(uuid.New()) }},
		{"github.com/google/uuid", "UUID.URN", func() string { return uuid.New().URN() }},
		{"github.com/gofrs/uuid", "UUID", func() string { return fmt.Sprint(gofrs.Must(gofrs.NewV4())) }},
		{"github.com/oklog/ulid", "ULID", func() string { return fmt.Sprint(ulid.Make()) }},
		{"github.com/rs/xid", "ID", func() string { return fmt.Sprint(xid.New()) }},
		{"github.com/segmentio/ksuid", "KSUID", func() string { return fmt.Sprint(ksuid.New()) }},
		{"github.com/golang-jwt/jwt", "Token.SignedString", func() string {
			token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": uuid.NewString()}).SignedString([]byte("key"))
			return token
		}},
		{"github.com/opencontainers/go-digest", "Digest", func() string { return fmt.Sprint(digest.FromString(uuid.NewString())) }},
		{"github.com/satori/go.uuid", "UUID", func() string { return fmt.Sprint(satori.NewV4()) }},
		{"github.com/hashicorp/go-uuid", "GenerateUUID", func() string {
			id, _ := hashicorp.GenerateUUID()
			return id
		}},
		{"github.com/shopspring/decimal", "Decimal.String", func() string { return decimal.RequireFromString("-1.5e+30").String() }},
		{"github.com/shopspring/decimal", "Decimal.StringFixed", func() string { return decimal.New(-15, -30).StringFixed(40) }},
		{"github.com/Masterminds/semver", "Version.String", semver.MustParse("v1.2.3-rc.1+build-5").String},
		{"golang.org/x/text/language", "Tag.String", language.Make("zh_Hant-u-co-pinyin-x-a&b").String},
		{"github.com/go-openapi/swag", "FormatFloat64", func() string { return swag.FormatFloat64(-1.5e30) }}, //nolint:staticcheck // deprecated, but generated clients call it
		{"github.com/go-openapi/swag/conv", "FormatFloat", func() string { return conv.FormatFloat(-1.5e30) }},
		{oauth2Path, "GenerateVerifier", oauth2.GenerateVerifier},
		{oauth2Path, "S256ChallengeFromVerifier", func() string { return oauth2.S256ChallengeFromVerifier(uuid.NewString()) }},
	} {
		var seen shape.Set
		for range 200 {
			seen = seen.With(c.make())
		}
		if content := entryOf(c.pkg, c.name).Yields; content == nil || !seen.Within(content.Bytes) {
			t.Errorf("%s.%s writes bytes that its row lacks, as in %q", c.pkg, c.name, c.make())
		}
	}
}

// A parser validates its text if no byte of it can be replaced by a '&'.
func TestParsersValidate(t *testing.T) {
	id, objectID := uuid.NewString(), bson.NewObjectID().Hex()
	for _, c := range []struct {
		pkg, name, valid string
		parse            func(string) error
	}{
		{"github.com/google/uuid", "Parse", id, parser(uuid.Parse)},
		{"github.com/google/uuid", "Validate", "{" + id + "}", uuid.Validate},
		{"github.com/gofrs/uuid", "FromString", "{" + id + "}", parser(gofrs.FromString)},
		{"github.com/oklog/ulid", "Parse", ulid.Make().String(), parser(ulid.Parse)},
		{"github.com/oklog/ulid", "ParseStrict", ulid.Make().String(), parser(ulid.ParseStrict)},
		{"github.com/rs/xid", "FromString", xid.New().String(), parser(xid.FromString)},
		{"github.com/opencontainers/go-digest", "Parse", digest.FromString(id).String(), parser(digest.Parse)},
		{"go.mongodb.org/mongo-driver/v2/bson", "ObjectIDFromHex", objectID, parser(bson.ObjectIDFromHex)},
		{"go.mongodb.org/mongo-driver/bson/primitive", "ObjectIDFromHex", objectID, parser(primitive.ObjectIDFromHex)},
		{"net", "ParseCIDR", "10.0.0.0/8", func(s string) error {
			_, _, err := net.ParseCIDR(s)
			return err
		}},
		{"net/netip", "ParseAddr", "fe80::1%eth0", parser(netip.ParseAddr)},
	} {
		if err := c.parse(c.valid); err != nil {
			t.Errorf("%s.%s: %v", c.pkg, c.name, err)
		}
		validates := true
		for i := range len(c.valid) {
			validates = validates && c.parse(c.valid[:i]+"&"+c.valid[i+1:]) != nil
		}
		if validates != sinks(c.pkg, c.name, shape.Checked) {
			t.Errorf("%s.%s: that it validates is %v, against the table", c.pkg, c.name, validates)
		}
	}
}

func parser[T any](parse func(string) (T, error)) func(string) error {
	return func(s string) error { return errorOf(parse(s)) }
}

func TestFormats(t *testing.T) {
	for _, c := range []struct {
		pkg, name string
		print     func(out *strings.Builder, format string, args ...any)
	}{
		{"github.com/pkg/errors", "Errorf", func(out *strings.Builder, format string, args ...any) {
			out.WriteString(errors.Errorf(format, args...).Error())
		}},
		{"github.com/pkg/errors", "Wrapf", func(out *strings.Builder, format string, args ...any) {
			out.WriteString(errors.Wrapf(errors.New("cause"), format, args...).Error())
		}},
		{"golang.org/x/xerrors", "Errorf", func(out *strings.Builder, format string, args ...any) {
			out.WriteString(xerrors.Errorf(format, args...).Error())
		}},
		{"github.com/sirupsen/logrus", "Logger.Infof", func(out *strings.Builder, format string, args ...any) {
			logger := logrus.New()
			logger.SetOutput(out)
			logger.Infof(format, args...)
		}},
		{"github.com/rs/zerolog", "Event.Msgf", func(out *strings.Builder, format string, args ...any) {
			logger := zerolog.New(out)
			logger.Info().Msgf(format, args...)
		}},
		{"k8s.io/klog", "Infof", func(out *strings.Builder, format string, args ...any) {
			defer klog.CaptureState().Restore()
			klog.LogToStderr(false)
			klog.SetOutput(out)
			klog.Infof(format, args...)
		}},
		// Without arguments, zap does not format.
		{"go.uber.org/zap", "SugaredLogger.Infof", func(out *strings.Builder, format string, args ...any) {
			core := zapcore.NewCore(zapcore.NewJSONEncoder(zap.NewProductionEncoderConfig()), zapcore.AddSync(out), zap.InfoLevel)
			zap.New(core).Sugar().Infof(format, args...)
		}},
	} {
		var out strings.Builder
		c.print(&out, "/a%2Fb")
		if formats := strings.Contains(out.String(), "MISSING"); out.Len() == 0 || formats != sinks(c.pkg, c.name, shape.Format) {
			t.Errorf("%s.%s prints %q, against its row", c.pkg, c.name, out.String())
		}
	}
}
