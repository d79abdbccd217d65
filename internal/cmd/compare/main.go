// Compare holds a build of urllint against another, or against labelled code.
//
//	go run ./internal/cmd/compare OLD NEW DIR [flags and patterns for both]
//	go run ./internal/cmd/compare -labels FILE [-without GUESS] CHECKOUTS [flags]
//
// The first form shows the findings that NEW gains and loses. The second builds the command from the present folder, if
// asked without one guess, and counts its findings by severity and label. CHECKOUTS holds each repository as OWNER+NAME.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/urllint/urllint/internal/model/guess"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("compare: ")
	labels := flag.String("labels", "", "score the present source on the labels in `file`")
	without := flag.String("without", "", "switch off the `guess` with this id")
	flag.Parse()
	var err error
	switch args := flag.Args(); {
	case *labels != "" && len(args) >= 1:
		err = scoreSource(*labels, *without, args[0], args[1:])
	case *labels == "" && len(args) >= 3:
		err = compareBuilds(args[0], args[1], args[2], args[3:])
	default:
		log.Print("usage: compare OLD NEW DIR [flags and patterns]\n   or: compare -labels FILE [-without GUESS] CHECKOUTS [flags]")
		os.Exit(2)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func compareBuilds(old, new, dir string, args []string) error {
	before, errOld := run(old, dir, args)
	after, errNew := run(new, dir, args)
	if err := errors.Join(errOld, errNew); err != nil {
		return err
	}
	fmt.Print(compare(before, after))
	return nil
}

func scoreSource(file, without, checkouts string, args []string) error {
	if without != "" && !guess.Exists(without) {
		return fmt.Errorf("no guess has the id %q", without)
	}
	table, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	labels, err := parseLabels(string(table))
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	scratch, err := os.MkdirTemp("", "compare")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "urllint")
	build := exec.Command("go", "build", "-o", binary, "-ldflags=-X="+guess.OffVariable+"="+without, "./cmd/urllint")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	report, err := score(labels, func(folder string) (findings, error) { return run(binary, filepath.Join(checkouts, folder), args) })
	fmt.Print(report)
	return err
}
