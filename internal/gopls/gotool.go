package gopls

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
)

const goplsModule = "golang.org/x/tools/gopls"

// A goTool runs the user's go command in one directory.
type goTool struct {
	dir    string
	stderr io.Writer
	env    goEnv
}

// goEnv is the part of "go env" that the installation depends on.
type goEnv struct{ GOVERSION, GOBIN, GOPATH, GOEXE string }

// A download is a module in the module cache, as "go mod download" describes it.
type download struct{ Version, Dir, Error string }

func findGo(ctx context.Context, dir string, stderr io.Writer) (*goTool, error) {
	tool := &goTool{dir: dir, stderr: stderr}
	out, err := tool.run(ctx, "env", "-json")
	if err != nil {
		return nil, fmt.Errorf("building gopls needs a working go command: %w", err)
	}
	return tool, json.Unmarshal(out, &tool.env)
}

// download brings the given version of gopls into the module cache.
func (t *goTool) download(ctx context.Context, version string) (download, error) {
	var d download
	out, err := t.run(ctx, "mod", "download", "-json", goplsModule+"@"+version)
	if json.Unmarshal(out, &d) == nil && d.Error != "" {
		return d, fmt.Errorf("cannot use gopls %s (tested: %s): %s", version, testedVersions(), d.Error)
	}
	if err != nil {
		return d, fmt.Errorf("cannot download gopls %s: %w", version, err)
	}
	return d, nil
}

// build compiles the copy of gopls in the tool's directory. With -trimpath, the build
// cache serves the next installation although that runs in another directory.
func (t *goTool) build(ctx context.Context, output, version string) error {
	_, err := t.run(ctx, "build", "-mod=mod", "-trimpath", "-buildvcs=false", "-ldflags=-X main.version="+version, "-o", output, ".")
	return err
}

func (t *goTool) run(ctx context.Context, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = t.dir
	cmd.Stderr = t.stderr
	// The user's workspace and cross-compilation settings are not meant for gopls.
	cmd.Env = append(os.Environ(), "GOWORK=off", "GO111MODULE=on", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	cmd.Env = append(cmd.Env, "GOTMPDIR="+t.dir) // an interrupted go command leaves its temporary files
	out, err := cmd.Output()
	if err != nil {
		return out, fmt.Errorf("go %s: %w", args[0], err)
	}
	return out, nil
}
