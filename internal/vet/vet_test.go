package vet

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The test binary is also the vet tool that the scripts give to the go command.
func TestMain(m *testing.M) {
	if Invoked(os.Args[1:]) {
		Main()
	}
	m.Run()
}

func TestInvoked(t *testing.T) {
	for args, want := range map[string]bool{
		"-V=full":                   true,
		"-flags":                    true,
		"-enable=all -json vet.cfg": true,
		"":                          false,
		"-version":                  false,
		"-fix ./...":                false,
		"./package.cfg":             false,
		"-baseline urllint.cfg":     false,
		"-baseline vet.cfg ./...":   false,
	} {
		if got := Invoked(strings.Fields(args)); got != want {
			t.Errorf("Invoked(%q) = %t, want %t", args, got, want)
		}
	}
}

func TestScripts(t *testing.T) {
	tool, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("URLLINT", tool)
			env.Setenv("GOCACHE", strings.TrimSpace(string(cache)))
			return nil
		},
	})
}
