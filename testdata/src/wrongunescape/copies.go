package wrongunescape

import (
	"net/url"
	"strings"
)

func Itself(v url.Values) string {
	p := v.Get("p")
	p, _ = url.PathUnescape(p) // want "wrong-unescape"
	return p
}

func ItselfChecked(v url.Values) (string, error) {
	p := v.Get("p")
	p, err := url.PathUnescape(p) // want "wrong-unescape"
	if err != nil {
		return "", err
	}
	return p, nil
}

func ItselfWithError(v url.Values) (p string, err error) {
	p = v.Get("p")
	p, err = url.PathUnescape(p) // want "wrong-unescape"
	return p, err
}

func CopiedBack(v url.Values) string {
	p := v.Get("p")
	// want +1 "wrong-unescape"
	if plain, err := url.PathUnescape(p); err == nil {
		p = plain
	}
	return p
}

func Alias(v url.Values) (string, error) {
	name := v.Get("name")
	plain, err := url.QueryUnescape(name) // want "wrong-unescape"
	if err != nil {
		return "", err
	}
	return strings.ToLower(plain), nil
}

func OriginalChanges(v url.Values) string {
	name := v.Get("name")
	plain, _ := url.QueryUnescape(name) // want "wrong-unescape"
	name = strings.ToLower(name)
	return plain + name
}

func OriginalHidden(v url.Values, names []string) bool {
	name := v.Get("name")
	plain, _ := url.QueryUnescape(name) // want "wrong-unescape"
	for _, name := range names {
		if name == plain {
			return true
		}
	}
	return false
}
