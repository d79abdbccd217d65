// Command release builds the archives of a release. Run it at the root of the repository:
//
//	go run ./internal/release [-o dir]
//
// The archives are named after the version that the go command derives from git: the commit's tag, if it has one.
package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const command = "./cmd/urllint"

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	dir := flag.String("o", "dist", "write the archives and SHA256SUMS to this `directory`")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; the version comes from the git tag", flag.Arg(0))
	}
	if err := release(*dir); err != nil {
		log.Fatal(err)
	}
}

// release writes nothing until every build is done, since new files would mark the later builds as dirty.
func release(dir string) error {
	documents, err := readDocuments()
	if err != nil {
		return err
	}
	var archives []file
	var sums []byte
	for _, goos := range []string{"darwin", "linux", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			log.Printf("building for %s/%s", goos, goarch)
			archive, err := buildArchive(goos, goarch, documents)
			if err != nil {
				return err
			}
			archives = append(archives, archive)
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, f := range append(archives, file{"SHA256SUMS", 0o644, sums}) {
		path := filepath.Join(dir, f.name)
		if err := os.WriteFile(path, f.data, f.mode); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}

func buildArchive(goos, goarch string, documents []file) (file, error) {
	name, extension, pack := "urllint", "tar.gz", packTarGz
	if goos == "windows" {
		name, extension, pack = "urllint.exe", "zip", packZip
	}
	program, err := build(goos, goarch)
	if err != nil {
		return file{}, err
	}
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return file{}, err
	}
	if !strings.HasPrefix(info.Main.Version, "v") {
		return file{}, errors.New("the build has no version; make a release from a git clone")
	}
	data, err := pack(append([]file{{name, 0o755, program}}, documents...))
	return file{fmt.Sprintf("urllint_%s_%s_%s.%s", info.Main.Version, goos, goarch, extension), 0o644, data}, err
}

func build(goos, goarch string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "urllint-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "urllint")
	env := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
	if _, err := runGo(env, "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", path, command); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// readDocuments returns the README, our licence, and the licences of Go and of the modules in the program.
func readDocuments() ([]file, error) {
	const format = `{{if .Standard}}go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	modules, err := runGo(nil, "list", "-deps", "-f", format, command)
	if err != nil {
		return nil, err
	}
	sources := map[string]string{"README.md": "README.md", "LICENSE": "LICENSE"}
	for line := range strings.Lines(modules) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		sources["licenses/"+module+"/LICENSE"] = filepath.Join(dir, "LICENSE")
	}
	var documents []file
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		data, err := os.ReadFile(sources[name])
		if err != nil {
			return nil, err
		}
		documents = append(documents, file{name, 0o644, data})
	}
	return documents, nil
}

func runGo(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(append(os.Environ(), "GOWORK=off"), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
