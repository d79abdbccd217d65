package queryconcat

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

type Group struct{ Source, CopySource, ID string }

func KeptAsSource(q string) Group {
	return Group{Source: "https://example.com/x?q=" + q} // want "query-concat: .*only kept as a name"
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
