package invalidurl

import "net/http"

func NotASCII() {
	http.Get("https://example.com/weather?city=Zürich")      // want `invalid-url: .* is not ASCII`
	http.Get("https://example.com/weather?city=Z\u00fcrich") // want `invalid-url: .* is not ASCII`
	http.Get("https://example.com/Zürich")                   // net/url escapes a path
}
