// The runner calls each program, and prints what the server reads of its requests. The server is in this process.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
)

type program struct {
	name string
	run  func(base string)
}

// A server answers all requests but those to a server that the program has started itself.
type server struct{ loopback http.RoundTripper }

func (s server) RoundTrip(sent *http.Request) (*http.Response, error) {
	if sent.URL.Hostname() == "127.0.0.1" {
		return s.loopback.RoundTrip(sent)
	}
	var wire bytes.Buffer
	if err := sent.Write(&wire); err != nil {
		return nil, err
	}
	if r, err := http.ReadRequest(bufio.NewReader(&wire)); err != nil {
		fmt.Println("server refuses a malformed request")
	} else {
		body, _ := io.ReadAll(r.Body)
		user, password, _ := r.BasicAuth()
		fmt.Printf("server reads %q %q %q %q %q\n", r.URL.Path, r.URL.Query(), body, user, password)
	}
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: http.NoBody, Request: sent}, nil
}

func main() {
	http.DefaultTransport = server{http.DefaultTransport}
	for _, p := range programs {
		fmt.Printf("\x00%s\n", p.name)
		call(p)
	}
}

func call(p program) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Println("panic:", cause)
		}
	}()
	p.run(os.Getenv("BASE"))
}
