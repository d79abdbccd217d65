// Bench times urllint beside go vet, staticcheck and gosec, and prints a Markdown
// table for each module.
//
//	go run ./internal/cmd/bench [-tools LIST] DIR...
//
// It builds urllint from this checkout and takes the others from PATH. It works on
// a copy of each DIR, with caches of its own.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	names := flag.String("tools", "vet,staticcheck,gosec", "the `peers` to run beside urllint")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Print("usage: bench [-tools LIST] DIR...")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := bench(ctx, strings.FieldsFunc(*names, func(r rune) bool { return r == ',' }), flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func bench(ctx context.Context, peerNames, dirs []string) (err error) {
	scratch, err := os.MkdirTemp("", "urllint-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	tools, err := findTools(ctx, peerNames, scratch)
	if err != nil {
		return err
	}
	fmt.Printf("%s, %s/%s, %d cores.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	var subjects []*subject
	for i, dir := range dirs {
		s, err := newSubject(ctx, dir, filepath.Join(scratch, fmt.Sprint(i)))
		if err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
		var rows []row
		for _, t := range tools {
			r, err := t.measure(ctx, s, filepath.Join(scratch, "cache"))
			if err != nil {
				return fmt.Errorf("%s on %s: %w", t.title, dir, err)
			}
			rows = append(rows, r)
		}
		fmt.Printf("\n%s\n\n%s", s.describe(), table(rows, len(tools)-len(peerNames)))
		subjects = append(subjects, s)
	}

	// This comes last: it grows this process, whose peak Linux passes on to children.
	shares, err := shareTable(ctx, subjects)
	fmt.Print("\n", shares)
	return err
}

// findTools returns the ways to run a fresh build of urllint, then the named peers.
func findTools(ctx context.Context, peerNames []string, scratch string) ([]tool, error) {
	urllint := filepath.Join(scratch, "urllint.exe")
	tools := ownTools(urllint)
	for _, name := range peerNames {
		peer, ok := peers[name]
		if !ok {
			return nil, fmt.Errorf("unknown tool %q", name)
		}
		if _, err := exec.LookPath(peer.command[0]); err != nil {
			return nil, fmt.Errorf("%w; install it, or leave it out of -tools", err)
		}
		tools = append(tools, peer)
	}
	build := exec.CommandContext(ctx, "go", "build", "-o", urllint, "github.com/urllint/urllint/cmd/urllint")
	build.Stderr = os.Stderr
	return tools, build.Run()
}
