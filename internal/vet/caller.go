package vet

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/command/load"
	"github.com/urllint/urllint/internal/command/paths"
	"github.com/urllint/urllint/internal/model/follow"
)

// A caller is the go command that runs the tool. It tells the tool nothing of
// what the user asked for, so that is read from the list of processes.
type caller struct {
	words   []string         // its arguments other than flags
	fixes   bool             // it applies or prints fixes
	dir     string           // its working folder, or "" if the system does not tell
	modules []load.OwnModule // those of dir
}

// findCaller returns nil on Windows, and where a wrapper stands between the go command and the tool.
func findCaller() *caller {
	parent := strconv.Itoa(os.Getppid())
	var args []string
	if data, err := os.ReadFile("/proc/" + parent + "/cmdline"); err == nil {
		args = strings.Split(string(data), "\x00")
	} else if runtime.GOOS != "windows" {
		out, _ := exec.Command("ps", "-ww", "-o", "args=", "-p", parent).Output()
		args = strings.Fields(string(out))
	}
	if len(args) == 0 || filepath.Base(args[0]) != "go" || !slices.Contains(args, "vet") && !slices.Contains(args, "fix") {
		return nil
	}
	c := &caller{fixes: slices.Contains(args, "fix") || slices.Contains(args, "-fix")}
	c.words = slices.DeleteFunc(args[1:], func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if dir, err := os.Readlink("/proc/" + parent + "/cwd"); err == nil {
		c.workIn(dir)
	}
	return c
}

func (c *caller) workIn(dir string) {
	goWork := os.Getenv("GOWORK")
	switch goWork {
	case "off":
		goWork = ""
	case "", "auto":
		goWork = paths.Above(dir, "go.work")
	}
	c.dir, c.modules = dir, load.OwnModules(goWork, paths.Above(dir, "go.mod"))
}

// owners returns those of the user's modules and of the named packages, or nil if they are not known.
func (c *caller) owners() (scope follow.Scope) {
	if c == nil || len(c.modules) == 0 {
		return nil
	}
	for _, m := range c.modules {
		scope = append(scope, follow.Owner(m.Path))
	}
	for _, word := range c.words {
		scope = append(scope, follow.Owner(word))
	}
	return slices.Compact(slices.Sorted(slices.Values(scope)))
}

// naming returns all that decides which packages the user has named.
func (c *caller) naming() string {
	text := fmt.Sprintf("%q %q", c.words, c.dir)
	for _, m := range c.modules {
		text += fmt.Sprintf(" %q %t", m.Dir, m.Main)
	}
	return text
}
