package command

import (
	"os"
	"runtime/debug"
)

// tuneCollector lets the heap grow to one and a quarter times what is live, plus 48 MB:
// few collections in a short run, and a low peak in a long one. The user's own
// settings come first.
//
// The caller keeps the ballast alive. It is never touched and so takes no memory,
// but the collector counts it.
func tuneCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	debug.SetGCPercent(25)
	return make([]byte, 192<<20)
}
