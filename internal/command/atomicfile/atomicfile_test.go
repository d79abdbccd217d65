package atomicfile

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/urllint/urllint/internal/command/testtree"
)

func TestModeAndLinkStay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes and symbolic links")
	}
	dir := testtree.New(t, "-- real --\nold")
	real, link := filepath.Join(dir, "real"), filepath.Join(dir, "link")
	if err := errors.Join(os.Chmod(real, 0o767), os.Symlink("real", link)); err != nil {
		t.Fatal(err)
	}
	if err := Write(t.Context(), map[string][]byte{link: []byte("new")}); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(real); string(text) != "new" {
		t.Errorf("the link's target holds %q", text)
	}
	if info, err := os.Stat(real); err != nil || info.Mode() != 0o767 {
		t.Errorf("the mode changed: %v, %v", info.Mode(), err)
	}
}

func TestFailureChangesNothing(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for name, test := range map[string]struct {
		ctx    context.Context
		second string
	}{
		"missing folder": {t.Context(), "z/file"},
		"folder":         {t.Context(), "sub"},
		"interrupt":      {interrupted, "b"},
	} {
		dir := testtree.New(t, "-- a --\nold\n-- sub/file --")
		first := filepath.Join(dir, "a")
		if err := Write(test.ctx, map[string][]byte{first: []byte("new"), filepath.Join(dir, test.second): nil}); err == nil {
			t.Errorf("%s: no error", name)
		}
		if text, _ := os.ReadFile(first); string(text) != "old\n" {
			t.Errorf("%s: the first file holds %q", name, text)
		}
		if entries, _ := os.ReadDir(dir); len(entries) != 2 {
			t.Errorf("%s: the folder holds %v", name, entries)
		}
	}
}
