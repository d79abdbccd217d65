package libraries

import (
	"context"
	"net"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/urllint/urllint/internal/model/known"
)

const pgxPath = "github.com/jackc/pgx"

// startup returns the parameters that connect sends to a server on loopback, which then hangs up.
func startup(t *testing.T, connect func(address string) error) map[string]string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	messages := make(chan pgproto3.FrontendMessage, 1)
	go func() {
		defer close(messages)
		if conn, err := listener.Accept(); err == nil {
			message, _ := pgproto3.NewBackend(conn, conn).ReceiveStartupMessage()
			messages <- message
			_ = conn.Close()
		}
	}()
	err = connect(listener.Addr().String())
	_ = listener.Close()
	message, ok := (<-messages).(*pgproto3.StartupMessage)
	if !ok {
		t.Fatalf("nothing was sent: %v", err)
	}
	return message.Parameters
}

func TestPgxReadsAPlusAsAPlus(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	ping := func(pool *pgxpool.Pool, err error) error {
		if err != nil {
			return err
		}
		defer pool.Close()
		return pool.Ping(ctx)
	}
	for _, c := range []struct {
		pkg, name string
		connect   func(text string) error
	}{
		{pgxPath, "Connect", func(s string) error { return errorOf(pgx.Connect(ctx, s)) }},
		{pgxPath, "Connect2", func(s string) error { return errorOf(pgx.Connect2(ctx, s, pgx.ConnectOptions2{})) }},
		{pgxPath + "/pgconn", "Connect", func(s string) error { return errorOf(pgconn.Connect(ctx, s)) }},
		{pgxPath + "/pgxpool", "New", func(s string) error { return ping(pgxpool.New(ctx, s)) }},
	} {
		got := startup(t, func(address string) error {
			return c.connect("postgres://a%2Fb+c@" + address + "/shop?sslmode=disable&application_name=c++%20app")
		})
		if got["user"] != "a/b+c" || got["application_name"] != "c++ app" || entryOf(c.pkg, c.name).Reader != known.PGX {
			t.Errorf("%s.%s sends %q; want each '+' kept, and a row that names the driver", c.pkg, c.name, got)
		}
	}
}

func TestPgxDoesNotDecodeKeywords(t *testing.T) {
	config, err := pgx.ParseConfig("host=127.0.0.1 password=a%2F#b")
	if err != nil {
		t.Fatal(err)
	}
	if config.Password != "a%2F#b" {
		t.Errorf("got %q", config.Password)
	}
}
