package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/paths"
)

// settings are the go command's variables that decide which files make a
// package and what their types are.
var settings = strings.Fields(`
	GOVERSION GOROOT GOPATH GOMODCACHE GOMOD GOWORK GO111MODULE GOFLAGS GOEXPERIMENT GOFIPS140
	GOOS GOARCH GO386 GOAMD64 GOARM GOARM64 GOMIPS GOMIPS64 GOPPC64 GORISCV64 GOWASM CGO_ENABLED CC`)

// An Env is the go command as it is set up in one directory.
type Env struct {
	Dir                        string
	GOVERSION, GOARCH, GOFLAGS string
	GO111MODULE, CGO_ENABLED   string
	GOROOT, GOMODCACHE         string
	GOMOD, GOWORK              string    // empty if there is no such file
	Key                        cache.Key `json:"-"` // of all settings

	environ    []string          // added to that of the process
	standIns   map[string]string // the user's overlay
	ownModules func() []OwnModule
}

// NewEnv asks the go command for its settings in dir, an absolute path.
func NewEnv(ctx context.Context, dir string) (*Env, error) {
	env, err := new(Env).in(ctx, dir)
	if err != nil {
		return nil, err
	}
	return env, env.adoptOverlay()
}

// in returns the setup in another directory, with more environment variables.
func (e *Env) in(ctx context.Context, dir string, environ ...string) (*Env, error) {
	env := &Env{Dir: dir, environ: slices.Concat(e.environ, environ), standIns: e.standIns}
	env.ownModules = sync.OnceValue(func() []OwnModule { return OwnModules(env.GOWORK, env.GOMOD) })
	out, err := env.run(ctx, nil, append([]string{"env", "-json"}, settings...)...)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(out, env); err != nil {
		return nil, fmt.Errorf("reading the output of go env: %w", err)
	}
	if env.GOMOD == os.DevNull {
		env.GOMOD = ""
	}
	if env.GOWORK == "off" {
		env.GOWORK = ""
	}
	// Asking go env for cgo's flags would make it start the C compiler.
	env.Key = cache.NewHash(string(out), os.Getenv("CGO_CFLAGS"), os.Getenv("CGO_CPPFLAGS")).Key()
	return env, nil
}

// Root returns the directory of the workspace or the main module, if there is one.
func (e *Env) Root() string {
	for _, file := range []string{e.GOWORK, e.GOMOD} {
		if file != "" {
			return filepath.Dir(file)
		}
	}
	return ""
}

// Installed reports whether path belongs to Go itself or to the module cache.
func (e *Env) Installed(path string) bool {
	return paths.Within(e.GOMODCACHE, path) || paths.Within(filepath.Join(e.GOROOT, "src"), path)
}

// run returns the output of a go command, which gets more environment variables.
func (e *Env) run(ctx context.Context, environ []string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = e.Dir
	cmd.Env = slices.Concat(cmd.Environ(), e.environ, environ)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case err == nil:
		return out, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("the go command is not in PATH; urllint needs it to find packages")
	case stderr.Len() > 0:
		return nil, errors.New(strings.TrimSpace(stderr.String()))
	}
	return nil, fmt.Errorf("go %s: %w", args[0], err)
}

// Shorten makes the path with which text starts relative, if it lies below e.Dir.
func (e *Env) Shorten(text string) string {
	return strings.TrimPrefix(text, e.Dir+string(filepath.Separator))
}

// Abs returns a path that the go command takes or prints as an absolute one.
func (e *Env) Abs(path string) string { return paths.Join(e.Dir, path) }
