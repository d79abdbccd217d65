// Package atomicfile replaces files so that no failure or interrupt leaves one
// half-written.
package atomicfile

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/urllint/urllint/internal/command/paths"
)

// Write gives each file its content, and keeps its mode, its owner and symbolic
// links to it. No file is replaced until all the new contents are on disk.
func Write(ctx context.Context, contents map[string][]byte) error {
	type replacement struct{ draft, target string }
	var pending []replacement
	defer func() {
		for _, r := range pending {
			_ = os.Remove(r.draft)
		}
	}()

	for _, path := range slices.Sorted(maps.Keys(contents)) {
		target := paths.Resolve(path)
		// The go command overlooks a name that starts with a dot.
		draft := filepath.Join(filepath.Dir(target), ".urllint-"+rand.Text())
		pending = append(pending, replacement{draft, target})
		if err := writeDraft(draft, target, contents[path]); err != nil {
			return fmt.Errorf("cannot write %s: %w; no file was changed", path, cause(err))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	for total := len(pending); len(pending) > 0; pending = pending[1:] {
		r := pending[0]
		if err := os.Rename(r.draft, r.target); err != nil {
			return fmt.Errorf("cannot replace %s: %w; %d of %d files were changed", r.target, cause(err), total-len(pending), total)
		}
	}
	return nil
}

func writeDraft(draft, target string, content []byte) (err error) {
	mode := fs.FileMode(0o666)
	old, err := os.Stat(target)
	if err == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return errors.New("not a regular file")
		}
	}
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode.Perm())
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	if _, err := file.Write(content); err != nil {
		return err
	}
	if old != nil {
		keepOwner(file, old)
		if err := file.Chmod(mode); err != nil { // the umask has narrowed it
			return err
		}
	}
	return file.Sync()
}

// cause strips the draft's name from an error.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
