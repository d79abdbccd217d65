// Package buildercopy keeps a generated copy of encodingrules in a user's module,
// which can then call the builder without requiring urllint.
package buildercopy

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/urllint/urllint/internal/command/atomicfile"
)

// Dir is the copy's folder below the module's root, and so the end of its import path.
const Dir = "internal/encodingrules"

// File returns the path of the copy's one file in the module whose root folder is root.
func File(root string) string {
	return filepath.Join(root, filepath.FromSlash(Dir), "encodingrules.go")
}

// A State says what a module has in the copy's place.
type State uint8

// The states of a copy.
const (
	Absent   State = iota // There is no Go code there.
	Current               // It is what this version of urllint writes.
	Outdated              // It is what another version wrote, unchanged.
	Edited                // Someone has changed it, or has put a package of their own there.
)

// ErrEdited is the reason why [Write] leaves an [Edited] copy alone.
var ErrEdited = errors.New("has code that urllint did not write, so it was left as it is; move that code away to get a new copy of the builder")

// Inspect returns the state of the copy in the module whose root folder is root.
// Line endings make no difference, since a checkout may change them.
func Inspect(root string) (State, error) {
	found, err := os.ReadFile(File(root))
	if errors.Is(err, fs.ErrNotExist) {
		return inspectFolder(filepath.Dir(File(root)))
	}
	if err != nil {
		return Absent, err
	}
	found = bytes.ReplaceAll(found, []byte("\r\n"), []byte("\n"))
	switch {
	case bytes.Equal(found, Source()):
		return Current, nil
	case isSealed(found):
		return Outdated, nil
	}
	return Edited, nil
}

// inspectFolder returns the state of a folder that lacks the copy's file.
func inspectFolder(dir string) (State, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Absent, err
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			return Edited, nil
		}
	}
	return Absent, nil
}

// Write makes the copy [Current] in the module whose root folder is root, and returns
// the state in which it found it. It fails with [ErrEdited] rather than lose anyone's work.
func Write(ctx context.Context, root string) (State, error) {
	dir := filepath.Dir(File(root))
	state, err := Inspect(root)
	switch {
	case err != nil, state == Current:
		return state, err
	case state == Edited:
		return state, fmt.Errorf("%s %w", dir, ErrEdited)
	}
	for _, folder := range []string{filepath.Dir(dir), dir} {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return state, fmt.Errorf("%s is a module of its own, so it cannot hold this module's copy of the builder", folder)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return state, err
	}
	return state, atomicfile.Write(ctx, map[string][]byte{File(root): Source()})
}
