// Command golangci-lint is golangci-lint with the urllint plugin: what
// "golangci-lint custom" makes, but built from modules alone.
package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/urllint/urllint/plugin"
)

func main() {
	// With no Version, golangci-lint keys its cache by the binary, so a changed plugin gets no stale results.
	if err := commands.Execute(commands.BuildInfo{GoVersion: runtime.Version()}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitcodes.Failure)
	}
}
