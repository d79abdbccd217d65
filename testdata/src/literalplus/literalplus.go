package literalplus

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"time"
)

func Text() []string {
	return []string{
		"https://example.com/call?tel=+4512345678&q=red+shoes", // want `^literal-plus: the server reads the '\+' of "\+4512345678" as a space in query parameter "tel"$`
		"/x?tz=+02:00",                    // want "literal-plus"
		"/x?at=2024-01-02T03:04:05+01:00", // want "literal-plus"
		"/x?to=a+b@example.com",           // want "literal-plus"
		"/x?lang=c++",                     // want "literal-plus"
		"/x?type=application/ld+json",     // want "literal-plus"
	}
}

const Support = "https://example.com/call?tel=+4512345678" // want "literal-plus"

const callFormat = "/call?tel=+45%d" // want "literal-plus"

func Format(n int) string { return fmt.Sprintf(callFormat, n) }

func BeforeNumber(n int) string {
	return "/call?tel=+" + strconv.Itoa(n) // want "literal-plus"
}

func AfterDay(day time.Time) string {
	return fmt.Sprintf("/x?from=%sT00:00:00+02:00", day.Format(time.DateOnly)) // want "literal-plus"
}

const phone = "+4512345678"

func Named() (display, link string) {
	return phone, "/call?tel=" + phone // want "literal-plus"
}

func Base64(b []byte) string {
	return "/x?data=" + base64.StdEncoding.EncodeToString(b) // want "literal-plus"
}

func Time(since time.Time) string {
	return "/x?since=" + since.Format(time.RFC3339) // want `^literal-plus: since.Format\(time.RFC3339\) can hold '\+', which the server reads as a space in query parameter "since": "a\+b" arrives as "a b"$`
}

func Float(size float64) string {
	return fmt.Sprintf("/x?size=%g", size) // want "literal-plus"
}

func Address(email string) string {
	return "/unsubscribe?to=" + email // want "literal-plus"
}

type session struct{ token string }

func NewSession(b []byte) *session { return &session{token: base64.StdEncoding.EncodeToString(b)} }

func (s *session) Link() string {
	return "/resume?t=" + s.token // want `literal-plus: s.token \(standard base64 from NewSession\)`
}
