// Package declared says by directives what its functions take and return.
package declared

import "fmt"

type API interface {
	//urllint:escaped query
	Quote(s string) string
	//urllint:takes form form
	Post(form string) error
}

//urllint:takes term raw
func Find(term string) {}

func EncodeName(s string) string { return "n:" + s }

func Fill(format, s string) string { return fmt.Sprintf(format, s) }
