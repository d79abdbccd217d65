package encodingrules_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	. "github.com/urllint/urllint/encodingrules"
)

// The worked example of RFC 5849, sections 3.4.1.3.1 and 3.4.1.3.2.
func TestOAuthNormalizedParameters(t *testing.T) {
	const target, body = "/request?b5=%3D%253D&a3=a&c%40=&a2=r%20b", "c2&a3=2+q"
	for _, m := range allModes {
		b := m.New(target).
			Add("oauth_consumer_key", "9djdj82h48djs9d2").
			Add("oauth_token", "kkk9d7dh3k39sjv7").
			Add("oauth_signature_method", "HMAC-SHA1").
			AddInt("oauth_timestamp", 137131201).
			Add("oauth_nonce", "7d8f3e4a")
		for key, value := range New("?" + body).All() {
			b.Add(key, value)
		}
		expect(t, "CanonicalQuery", b.CanonicalQuery(), "a2=r%20b&a3=2%20q&a3=a&b5=%3D%253D&c%40=&c2="+
			"&oauth_consumer_key=9djdj82h48djs9d2&oauth_nonce=7d8f3e4a&oauth_signature_method=HMAC-SHA1"+
			"&oauth_timestamp=137131201&oauth_token=kkk9d7dh3k39sjv7")
	}
}

// The SigV4 examples of the Amazon S3 API reference: the lifecycle request,
// the object listing, and the presigned URL with its canonical request's hash.
func TestSigV4CanonicalQuery(t *testing.T) {
	expect(t, "lifecycle", New("/?lifecycle").CanonicalQuery(), "lifecycle=")
	expect(t, "listing", New("/?prefix=J&max-keys=2").CanonicalQuery(), "max-keys=2&prefix=J")

	presigned := Strict.New("https://examplebucket.s3.amazonaws.com/test.txt").
		Add("X-Amz-SignedHeaders", "host").
		AddInt("X-Amz-Expires", 86400).
		Add("X-Amz-Date", "20130524T000000Z").
		Add("X-Amz-Credential", "AKIAIOSFODNN7EXAMPLE/20130524/us-east-1/s3/aws4_request").
		Add("X-Amz-Algorithm", "AWS4-HMAC-SHA256")
	request := "GET\n/test.txt\n" + presigned.CanonicalQuery() + "\nhost:examplebucket.s3.amazonaws.com\n\nhost\nUNSIGNED-PAYLOAD"
	expect(t, "hash", fmt.Sprintf("%x", sha256.Sum256([]byte(request))),
		"3bfa292879f6447bbcda7001decf97f4a54dc650c8942174ae0a9121cf58ad04")
}

func TestCanonicalQuerySortsEncodedKeysThenValues(t *testing.T) {
	for query, want := range map[string]string{
		"":                "",
		"a-b=1&a=2&a.=3":  "a=2&a-b=1&a.=3", // sorted as whole pairs, "a=" would come last
		"z&ø&~&{":         "%7B=&%C3%B8=&z=&~=",
		"a=2&&a=10&a=%2f": "a=%2F&a=10&a=2",
		"%7e*=%zz":        "~%2A=%25zz",
	} {
		expect(t, query, New("?"+query).CanonicalQuery(), want)
	}
}
