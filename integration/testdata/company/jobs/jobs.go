package jobs

import (
	"net/url"

	"github.com/acme/lib"
	"github.com/other/sdk"
	"github.com/stranger/tool"
)

func Own(q string) string { return url.Values{"q": {lib.Tidy(q)}}.Encode() }

func Named(q string) string { return url.Values{"q": {sdk.Tidy(q)}}.Encode() }

func Foreign(q string) string { return url.Values{"q": {tool.Tidy(q)}}.Encode() }
