package shell

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestShellReadsWordsBack(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	words := []string{"./...", "-tags=a,b", "", "two words", "it's", `"\`, "$HOME", "`pwd`", "*", "~", "a;b", "a\nb", "café"}
	out, err := exec.Command("sh", "-c", Command(append([]string{"printf", "%s|"}, words...)...)).Output()
	if want := strings.Join(words, "|") + "|"; err != nil || string(out) != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}
