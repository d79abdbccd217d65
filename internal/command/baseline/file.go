package baseline

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/urllint/urllint/internal/command/atomicfile"
	"github.com/urllint/urllint/internal/command/finding"
)

// formatVersion changes whenever old files would no longer match their findings.
const formatVersion = 1

type header struct {
	Version int `json:"urllint-baseline"`
}

type document struct {
	header
	Findings []entry `json:"findings"`
}

// Read reads the baseline at an absolute path.
func Read(path string) (*Baseline, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such baseline; -write-baseline makes one", path)
	}
	if err != nil {
		return nil, err
	}
	entries, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Baseline{path, entries}, nil
}

// ReadOrNew is like Read, but takes a missing or empty file for an empty baseline.
func ReadOrNew(path string) (*Baseline, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return &Baseline{path: path}, nil
	}
	b, err := Read(path)
	if err != nil {
		return nil, fmt.Errorf("%w\nIt was not overwritten; -write-baseline takes a new file or a sound baseline", err)
	}
	return b, nil
}

// Write stores the baseline.
func (b *Baseline) Write(ctx context.Context) error {
	data, err := encode(b.entries)
	if err != nil {
		return err
	}
	return atomicfile.Write(ctx, map[string][]byte{b.path: data})
}

func encode(entries []entry) ([]byte, error) {
	var buf bytes.Buffer
	encoder := json.NewEncoder(&buf)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(document{header{formatVersion}, append([]entry{}, entries...)})
	return buf.Bytes(), err
}

func decode(data []byte) ([]entry, error) {
	data = bytes.TrimPrefix(data, []byte(finding.BOM))
	var doc document
	// The version comes first, as it may explain why the rest does not fit.
	if err := json.Unmarshal(data, &doc.header); err != nil {
		return nil, damaged(data, err)
	}
	if doc.Version == 0 {
		return nil, errors.New(`not a baseline: it has no "urllint-baseline" version`)
	}
	if doc.Version != formatVersion {
		return nil, fmt.Errorf("the baseline has format version %d, and this urllint reads version %d", doc.Version, formatVersion)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&doc); err != nil {
		return nil, damaged(data, err)
	}
	if doc.Findings == nil {
		return nil, errors.New(`damaged baseline: it has no list of "findings"`)
	}
	for i, e := range doc.Findings {
		if e.File == "" || e.Rule == "" {
			return nil, fmt.Errorf("damaged baseline: finding %d lacks its file or its rule", i+1)
		}
	}
	return doc.Findings, nil
}

func damaged(data []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("damaged baseline: line %d: %w", finding.NewSource(data).LineAt(max(int(syntax.Offset)-1, 0)), err)
	}
	return fmt.Errorf("damaged baseline: %w", err)
}
