package libraries

import (
	"fmt"
	"strings"
	"testing"

	gofrs "github.com/gofrs/uuid/v5"
	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	"github.com/oklog/ulid/v2"
	"github.com/opencontainers/go-digest"
	"github.com/pkg/errors"
	"github.com/rs/xid"
	"github.com/rs/zerolog"
	"github.com/segmentio/ksuid"
	"github.com/sirupsen/logrus"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/oauth2"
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
