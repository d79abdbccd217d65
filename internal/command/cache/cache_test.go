package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func open(t *testing.T) *Cache {
	t.Setenv("URLLINT_CACHE", t.TempDir())
	return Open()
}

func key(i int) Key { return NewHash(fmt.Sprint(i)).Key() }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestKeysTellInputsApart(t *testing.T) {
	seen := map[Key]bool{}
	for _, hash := range []Hash{NewHash("ab"), NewHash("a", "b"), NewHash("a").Add("b"), NewHash("ab", ""), NewHash()} {
		seen[hash.Key()] = true
	}
	if len(seen) != 5 {
		t.Errorf("5 sequences gave %d keys", len(seen))
	}
}

func TestOtherProgramMisses(t *testing.T) {
	c := open(t)
	Put(c, key(1), "value")
	if got, ok := Get[string](Open(), key(1)); !ok || got != "value" {
		t.Errorf("the same program got %q, %v", got, ok)
	}
	c.program[0]++
	if got, ok := Get[string](c, key(1)); ok {
		t.Errorf("another program got %q", got)
	}
}

func TestDamagedEntryMisses(t *testing.T) {
	c := open(t)
	Put(c, key(1), "value")
	Put(c, key(2), "other")
	path, _ := c.locate(key(1))
	otherPath, _ := c.locate(key(2))
	whole, err := os.ReadFile(path)
	must(t, err)
	other, err := os.ReadFile(otherPath)
	must(t, err)

	damaged := [][]byte{other}
	for i := range whole {
		flipped := []byte(string(whole))
		flipped[i] ^= 1
		damaged = append(damaged, whole[:i], flipped)
	}
	for _, data := range damaged {
		must(t, os.WriteFile(path, data, 0o666))
		if got, ok := Get[string](c, key(1)); ok {
			t.Fatalf("entry %q gave %q", data, got)
		}
	}
	Put(c, key(1), "value")
	if _, ok := Get[string](c, key(1)); !ok {
		t.Error("the entry was not repaired")
	}
}

func TestRacingWritersNeverMix(t *testing.T) {
	open(t)
	var group sync.WaitGroup
	for _, value := range []string{strings.Repeat("a", 1e5), strings.Repeat("b", 2e5)} {
		c := Open()
		group.Go(func() {
			for range 50 {
				Put(c, key(1), value)
				if got, ok := Get[string](c, key(1)); ok && strings.Count(got, "a") != 1e5 && strings.Count(got, "b") != 2e5 {
					t.Error("got a value that nobody wrote")
				}
			}
		})
	}
	group.Wait()
}

func TestUnusableCacheKeepsNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o666))
	for _, dir := range []string{"off", filepath.Join(file, "below")} {
		t.Setenv("URLLINT_CACHE", dir)
		c := Open()
		Put(c, key(1), "value")
		c.Trim()
		if got, ok := Get[string](c, key(1)); ok {
			t.Errorf("%s: got %q", dir, got)
		}
	}
}

func TestTrim(t *testing.T) {
	c := open(t)
	c.limit = 2 * shards * blockSize
	for i := range 300 {
		Put(c, key(i), i)
		path, _ := c.locate(key(i))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Duration(i-1000)*time.Hour)))
	}
	foreign := filepath.Join(c.shardDir(0), "notes.txt")
	must(t, os.WriteFile(foreign, make([]byte, c.limit), 0o666))
	Get[int](c, key(0)) // the oldest becomes the latest used
	c.Trim()

	kept := map[int]bool{}
	for i := range 300 {
		if _, ok := Get[int](c, key(i)); ok {
			kept[i] = true
		}
	}
	if len(kept) > 2*shards || !kept[0] || !kept[299] || kept[1] {
		t.Errorf("kept %v; want at most %d, with 0 and 299 and without 1", kept, 2*shards)
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Errorf("a file that is no entry was deleted: %v", err)
	}
}
