// Package shell writes commands for the user to paste.
package shell

import (
	"regexp"
	"runtime"
	"strings"
)

var (
	plainOnUnix    = regexp.MustCompile(`^[\w@%+=:,./-]+$`)
	plainOnWindows = regexp.MustCompile(`^[\w+=:./\\-]+$`)
)

// Command returns words as one line for sh, or for PowerShell on Windows.
func Command(words ...string) string {
	plain, quote := plainOnUnix, `'\''`
	if runtime.GOOS == "windows" {
		plain, quote = plainOnWindows, `''`
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !plain.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", quote) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
