package report

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"time"
)

// A Terminal is a stream that a person watches.
type Terminal struct {
	escapes bool // it understands ANSI escape sequences
	colour  bool
}

// TerminalOf returns the terminal behind w, or nil if there is none.
func TerminalOf(w io.Writer) *Terminal {
	file, ok := w.(*os.File)
	if !ok {
		return nil
	}
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return nil
	}
	term := os.Getenv("TERM")
	oldConsole := runtime.GOOS == "windows" && term == "" && os.Getenv("WT_SESSION") == ""
	escapes := term != "dumb" && !oldConsole
	return &Terminal{escapes: escapes, colour: escapes && os.Getenv("NO_COLOR") == ""}
}

type colour string

const (
	bold   colour = "1"
	faint  colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
	alarm  colour = "1;7;31" // bold, on red
)

func (t *Terminal) paint(c colour, text string) string {
	if !t.colour || c == "" {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

// Progress keeps a line on w up to date, if w is a terminal and the work takes
// longer than delay. The function stop erases the line.
func Progress(w io.Writer, delay time.Duration) (update func(done, total int), stop func()) {
	if t := TerminalOf(w); t == nil || !t.escapes {
		return nil, func() {}
	}
	const erase = "\r\x1b[K"
	var (
		mu             sync.Mutex
		status         = "finding packages"
		shown, stopped bool
		timer          *time.Timer
	)
	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(delay, func() {
		mu.Lock()
		defer mu.Unlock()
		if !stopped {
			_, _ = fmt.Fprint(w, erase, "urllint: ", status)
			shown = true
			timer.Reset(100 * time.Millisecond)
		}
	})
	update = func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		status = fmt.Sprintf("%d of %d packages", done, total)
	}
	stop = func() {
		mu.Lock()
		defer mu.Unlock()
		if shown {
			_, _ = io.WriteString(w, erase)
		}
		shown, stopped = false, true
	}
	return update, stop
}
