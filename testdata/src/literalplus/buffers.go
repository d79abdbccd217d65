package literalplus

import (
	"encoding/base64"
	"encoding/hex"
	"strconv"
	"time"
)

func FilledWithBase64(key []byte) string {
	text := make([]byte, base64.StdEncoding.EncodedLen(len(key)))
	base64.StdEncoding.Encode(text, key)
	return "https://example.com/x?key=" + string(text) // want `literal-plus: [^;]*$`
}

func AppendedBase64(key []byte) string {
	return "https://example.com/x?key=" + string(base64.StdEncoding.AppendEncode(nil, key)) // want `literal-plus: [^;]*$`
}

func AppendedZone(at time.Time) string {
	return "https://example.com/x?at=" + string(at.AppendFormat(nil, time.RFC3339)) // want `literal-plus: [^;]*$`
}

func FilledWithHex(id [16]byte) string {
	var text [33]byte
	hex.Encode(text[:16], id[:8])
	text[16] = '-'
	hex.Encode(text[17:], id[8:])
	return "https://example.com/x?id=" + string(text[:])
}

func AppendedDate(at time.Time) string {
	return string(at.AppendFormat([]byte("https://example.com/x?day="), time.DateOnly))
}

func AppendedToURL(at time.Time) string {
	return string(at.AppendFormat([]byte("https://example.com/x?at="), time.RFC3339)) // want `literal-plus: .*no fix: the call also returns`
}

func AppendedExponent(x float64) string {
	return "https://example.com/x?min=" + string(strconv.AppendFloat(nil, x, 'g', -1, 64)) // want `literal-plus: [^;]*$`
}

func tame(text []byte) {
	for i := range text {
		if text[i] == '+' {
			text[i] = '-'
		}
	}
}

func RewrittenInPlace(key []byte) string {
	text := base64.StdEncoding.AppendEncode(nil, key)
	tame(text)
	return "https://example.com/x?key=" + string(text)
}
