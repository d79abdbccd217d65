package invalidurl

import "path"

func JoinLiteral() string {
	return path.Join("https://example.com/docs", "index.html") // want "invalid-url"
}
