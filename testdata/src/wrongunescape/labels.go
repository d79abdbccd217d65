package wrongunescape

import "net/url"

func OnlyUseOfLabel(groups [][]url.Values) (names []string) {
next:
	for _, group := range groups {
		for _, q := range group {
			name, err := url.QueryUnescape(q.Get("name")) // want "wrong-unescape"
			if err != nil {
				continue next
			}
			names = append(names, name)
		}
	}
	return names
}
