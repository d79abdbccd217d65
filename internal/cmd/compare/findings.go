package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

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
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(binary, append([]string{"-C", dir, "-json"}, args...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil && len(out) == 0 {
		return nil, fmt.Errorf("%s: %w", binary, err)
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
