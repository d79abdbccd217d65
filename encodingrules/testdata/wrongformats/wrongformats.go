// Package wrongformats holds four calls that go vet must report, and one that it must accept.
package wrongformats

import (
	"net/url"

	"github.com/urllint/urllint/encodingrules"
)

func calls(name string) []string {
	return []string{
		encodingrules.Sprintf("/users/%d", name),
		encodingrules.Form.Sprintf("/users/%d", name),
		encodingrules.Newf("/users/%d", name).String(),
		encodingrules.Form.Newf("/users/%d", name).String(),
		encodingrules.Sprintf("/%s/%s?%s", encodingrules.Raw(name), encodingrules.Path(name), url.Values{}),
	}
}
