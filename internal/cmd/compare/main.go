// Compare shows the findings that one build of urllint gains and loses against another.
//
//	go run ./internal/cmd/compare OLD NEW DIR [flags and patterns for both]
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("compare: ")
	if len(os.Args) < 4 {
		log.Print("usage: compare OLD NEW DIR [flags and patterns for both]")
		os.Exit(2)
	}
	dir, err := filepath.Abs(os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	var builds [2]findings
	for i, binary := range os.Args[1:3] {
		if builds[i], err = run(binary, dir, os.Args[4:]); err != nil {
			log.Fatalf("%s: %v", binary, err)
		}
	}
	fmt.Print(compare(builds[0], builds[1]))
}

// findings are those of one build, by place and rule.
type findings map[string]finding

type finding struct {
	Posn, Category, Severity, Message string

	Fixes []fix `json:"suggested_fixes"`
}

type fix struct{ Edits []edit }

type edit struct {
	Start, End int
	New        string
}

// run returns what binary finds in dir. Packages that do not load are named on
// standard error, and the others are still compared.
func run(binary, dir string, args []string) (findings, error) {
	cmd := exec.Command(binary, append([]string{"-C", dir, "-json"}, args...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil && len(out) == 0 {
		return nil, err
	}
	return decode(bytes.NewReader(out), dir)
}

func decode(r io.Reader, dir string) (findings, error) {
	var byPackage map[string]map[string][]finding
	if err := json.NewDecoder(r).Decode(&byPackage); err != nil {
		return nil, fmt.Errorf("reading its findings: %w", err)
	}
	all := findings{}
	for _, byAnalyzer := range byPackage {
		for _, list := range byAnalyzer {
			for _, f := range list {
				f.Posn = strings.TrimPrefix(f.Posn, dir+string(filepath.Separator))
				all[f.Posn+" "+f.Category] = f
			}
		}
	}
	return all, nil
}

// compare lists the differences, and then counts them by rule.
func compare(old, new findings) string {
	type tally struct{ gained, lost, changed int }
	byRule := map[string]tally{}
	both := findings{}
	maps.Copy(both, old)
	maps.Copy(both, new)

	var b strings.Builder
	for _, key := range slices.Sorted(maps.Keys(both)) {
		before, was := old[key]
		after, is := new[key]
		f, t := both[key], byRule[both[key].Category]
		switch changes := changes(before, after); {
		case !was:
			t.gained++
			fmt.Fprintf(&b, "+ %s: %s\n", f.Posn, f.Message)
		case !is:
			t.lost++
			fmt.Fprintf(&b, "- %s: %s\n", f.Posn, f.Message)
		case changes != "":
			t.changed++
			fmt.Fprintf(&b, "~ %s: %s\n%s", f.Posn, f.Message, changes)
		default:
			continue
		}
		byRule[f.Category] = t
	}
	for _, rule := range slices.Sorted(maps.Keys(byRule)) {
		t := byRule[rule]
		fmt.Fprintf(&b, "%s: %d gained, %d lost, %d changed\n", rule, t.gained, t.lost, t.changed)
	}
	fmt.Fprintf(&b, "findings: %d before, %d after\n", len(old), len(new))
	return b.String()
}

// changes describes how a finding differs between the builds.
func changes(before, after finding) string {
	var b strings.Builder
	if before.Message != after.Message {
		fmt.Fprintf(&b, "\tmessage was: %s\n", before.Message)
	}
	if before.Severity != after.Severity {
		fmt.Fprintf(&b, "\tseverity: %s, was %s\n", after.Severity, before.Severity)
	}
	if is, was := describe(after.Fixes), describe(before.Fixes); is != was {
		fmt.Fprintf(&b, "\tfix: %s\n\twas: %s\n", is, was)
	}
	return b.String()
}

func describe(fixes []fix) string {
	if len(fixes) == 0 {
		return "none"
	}
	var edits []string
	for _, e := range fixes[0].Edits {
		edits = append(edits, fmt.Sprintf("%d-%d %#q", e.Start, e.End, e.New))
	}
	return strings.Join(edits, ", ")
}
