package finding

import (
	"bytes"
	"fmt"
	"os"
	"sort"

	"github.com/urllint/urllint/internal/command/cache"
)

// BOM is the byte order mark with which some editors start a file.
const BOM = "\uFEFF"

// A Source is the text of a file.
type Source struct {
	Text  []byte
	lines []int // the offset at which each starts
}

// Sources holds the text of files by path.
type Sources map[string]*Source

// ReadSources reads the files in which findings lie.
func ReadSources(findings []Finding) (Sources, error) {
	sources := Sources{}
	for _, f := range findings {
		if sources[f.File.Path] == nil {
			text, err := f.File.Read()
			if err != nil {
				return nil, err
			}
			sources[f.File.Path] = NewSource(text)
		}
	}
	return sources, nil
}

// Read returns the file's text, provided that it is still what was analysed.
func (f File) Read() ([]byte, error) {
	text, err := os.ReadFile(f.Path)
	if err != nil {
		return nil, err
	}
	return text, f.Verify(text)
}

// Verify returns an error unless text is what was analysed.
func (f File) Verify(text []byte) error {
	if cache.Sum(text) != f.Sum {
		return fmt.Errorf("%s changed while urllint was running; run it again", f.Path)
	}
	return nil
}

// NewSource indexes the lines of text.
func NewSource(text []byte) *Source {
	s := &Source{Text: text, lines: []int{0}}
	offset := 0
	for line := range bytes.Lines(text) {
		if offset += len(line); line[len(line)-1] == '\n' {
			s.lines = append(s.lines, offset)
		}
	}
	return s
}

// LineAt returns the number of the line that holds offset, counted from 1.
func (s *Source) LineAt(offset int) int { return sort.SearchInts(s.lines, offset+1) }

// Offset returns the offset of a line and a byte column, kept within the text.
func (s *Source) Offset(line, column int) int {
	return min(s.lines[min(max(line, 1), len(s.lines))-1]+max(column, 1)-1, len(s.Text))
}

// Line returns a line without its ending or a BOM, and the offset at which it starts.
func (s *Source) Line(number int) (text []byte, start int) {
	start = s.lines[number-1]
	if number == 1 && bytes.HasPrefix(s.Text, []byte(BOM)) {
		start = len(BOM)
	}
	text, _, _ = bytes.Cut(s.Text[start:], []byte("\n"))
	return bytes.TrimSuffix(text, []byte("\r")), start
}
