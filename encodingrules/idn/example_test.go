package idn_test

import (
	"fmt"

	"github.com/urllint/urllint/encodingrules/idn"
)

func ExampleToASCII() {
	fmt.Println(idn.ToASCII("https://hårplejelex.dk/søg?q=hår"))
	// Output: https://xn--hrplejelex-15a.dk/søg?q=hår <nil>
}

func ExampleToUnicode() {
	fmt.Println(idn.ToUnicode("https://xn--hrplejelex-15a.dk:8443/s%C3%B8g"))
	// Output: https://hårplejelex.dk:8443/s%C3%B8g <nil>
}
