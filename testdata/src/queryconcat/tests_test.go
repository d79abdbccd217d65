package queryconcat

import (
	"net/http"
	"testing"
)

type Created struct{ ID, Title string }

func TestCreated(t *testing.T) {
	var c Created
	_, _ = http.Get("https://example.com/x?id=" + c.ID)
	_, _ = http.Get("https://example.com/x?title=" + c.Title) // want "query-concat"
}

// What a test declares changes no verdict on other code.
const odd layout = "a&b"
