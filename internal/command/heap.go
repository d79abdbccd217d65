package command

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory; but the collector counts it as
// live, and so leaves a small heap alone.
var ballast []byte

// tuneCollector lets the heap grow to one and a half times what is live, plus 64 MB:
// few collections in a short run, and a lower peak in a long one. The user's own
// settings come first.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 128<<20)
		debug.SetGCPercent(50)
	}
}
