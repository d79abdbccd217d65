package gopls

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/urllint/urllint/internal/version"
)

// programName differs from "gopls" so that "go install" and editors, which update gopls, leave it alone.
const programName = "gopls-urllint"

// install builds gopls as requested and returns the program's absolute path.
func install(ctx context.Context, req *request, progress io.Writer) (string, error) {
	workDir, err := os.MkdirTemp("", "urllint-gopls-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(workDir)

	tool, err := findGo(ctx, workDir, progress)
	if err != nil {
		return "", err
	}
	target, err := destination(req.output, tool.env)
	if err != nil {
		return "", err
	}
	if !req.force {
		if err := checkReplaceable(target); err != nil {
			return "", err
		}
	}
	query, err := chooseVersion(req.version, tool.env.GOVERSION)
	if err != nil {
		return "", err
	}

	fmt.Fprintf(progress, "Downloading gopls %s\n", query)
	gopls, err := tool.download(ctx, query)
	if err != nil {
		return "", err
	}
	if err := os.CopyFS(workDir, os.DirFS(gopls.Dir)); err != nil {
		return "", err
	}
	if err := addAnalyzer(workDir, req.options); err != nil {
		return "", err
	}

	fmt.Fprintf(progress, "Building gopls %s with urllint %s; the first time takes a minute or two\n", gopls.Version, version.String())
	// The program gets its name only when it is whole.
	partial := target + "." + filepath.Base(workDir)
	defer os.Remove(partial)
	if err := tool.build(ctx, partial, gopls.Version+"+urllint"); err != nil {
		return "", fmt.Errorf("cannot build gopls %s with urllint (tested: %s): %w", gopls.Version, testedVersions(), err)
	}
	return target, os.Rename(partial, target)
}

// destination returns the absolute path of the program, given the -o flag, which may name a directory.
func destination(output string, env goEnv) (string, error) {
	name := programName + env.GOEXE
	switch {
	case output == "" && env.GOBIN != "":
		output = filepath.Join(env.GOBIN, name)
	case output == "" && env.GOPATH != "":
		output = filepath.Join(filepath.SplitList(env.GOPATH)[0], "bin", name)
	case output == "":
		return "", errors.New("neither GOBIN nor GOPATH is set; name the program's path with -o")
	case os.IsPathSeparator(output[len(output)-1]) || isDir(output):
		output = filepath.Join(output, name)
	}
	return filepath.Abs(output)
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// checkReplaceable fails if path holds anything but a gopls that this command built.
func checkReplaceable(path string) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	info, err := buildinfo.ReadFile(path)
	if err == nil && info.Path == goplsModule &&
		slices.ContainsFunc(info.Deps, func(m *debug.Module) bool { return m.Path == ownModule }) {
		return nil
	}
	return fmt.Errorf("%s exists and was not built by urllint; choose another path with -o, or replace it with -force", path)
}
