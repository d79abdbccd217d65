// Urllint finds wrongly built URLs in Go code and fixes them.
//
//	urllint ./...
//	urllint -fix ./...
//
// It also serves go vet -vettool and go fix -fixtool. See urllint -h for its flags.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/urllint/urllint/internal/command"
	"github.com/urllint/urllint/internal/vet"
)

func main() {
	if vet.Invoked(os.Args[1:]) {
		vet.Main()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second interrupt ends the process at once
	urllint := command.Command{Name: os.Args[0], Args: os.Args[1:], Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(urllint.Run(ctx))
}
