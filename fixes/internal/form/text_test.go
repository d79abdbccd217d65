package form

import "testing"

func TestEncodeText(t *testing.T) {
	check(t, alone(encodeText), example{
		repair: ofText(Encode, "+45", 0),
		before: `return "https://h/?tel=+4512"`,
		after:  `return "https://h/?tel=%2B4512"`,
	}, example{
		repair: ofText(Encode, "+45", 0),
		before: `return fmt.Sprintf("https://h/?tel=+45%d", n)`,
		after:  `return fmt.Sprintf("https://h/?tel=%%2B45%d", n)`,
	}, example{
		repair: ofText(Encode, "+45", 0),
		before: `return "https://h/?tel=+45%d"`,
		after:  declines,
	})
}

func TestDecodeText(t *testing.T) {
	check(t, alone(decodeText), example{
		repair: ofText(Decode, "/my"),
		before: `u.Path = "/my%20files"`,
		after:  `u.Path = "/my files"`,
	}, example{
		repair: ofText(Decode, "/my"),
		before: `u.Path = "/my%2Ffiles"`,
		after:  declines,
	})
}

func TestSwapSeparator(t *testing.T) {
	check(t, alone(swapSeparator), example{
		repair: ofText(Separate, "?page"),
		before: `return "https://h/?all=1" + "?page=" + strconv.Itoa(n)`,
		after:  `return "https://h/?all=1" + "&page=" + strconv.Itoa(n)`,
	}, example{
		repair: ofText(Separate, "?page"),
		before: `
			const page = "?page=2"
			http.Get("https://h/?all=1" + page)
			return "https://h/" + page`,
		after: declines,
	}, example{
		repair: ofText(Separate, "&amp;"),
		before: `return "<a href='https://h/items&amp;page=" + strconv.Itoa(n) + "'>"`,
		after:  `return "<a href='https://h/items?page=" + strconv.Itoa(n) + "'>"`,
	})
}

func TestAddSeparator(t *testing.T) {
	check(t, alone(addSeparator), example{
		repair: ofText(AddSeparator, "size=", 0),
		before: `return fmt.Sprintf("https://h/?page=%dsize=%d", n, n)`,
		after:  `return fmt.Sprintf("https://h/?page=%d&size=%d", n, n)`,
	}, example{
		repair: ofText(AddSeparator, "search", len("search")),
		beside: `const endpoint = "https://h/search"`,
		before: `http.Get(endpoint + u.Query().Encode())`,
		after:  declines,
	})
}

func TestMendSlash(t *testing.T) {
	check(t, alone(mendSlash), example{
		repair: ofText(MendSlash, "/users"),
		beside: `var api = "https://h/v2/"`,
		before: `http.Get(api + "/users")`,
		after:  `http.Get(api + "users")`,
	}, example{
		repair: ofText(MendSlash, "users"),
		beside: `var api = "https://h/v2"`,
		before: `http.Get(api + "users")`,
		after:  `http.Get(api + "/users")`,
	}, example{
		repair: ofText(MendSlash, "/users"),
		beside: `var api, users = "https://h/v2/", "/users"`,
		before: `http.Get(api + users)`,
		after:  declines,
	})
}
