package analyzer

import (
	"bytes"
	"encoding/gob"

	"github.com/urllint/urllint/internal/model/evidence"
)

// One package seldom shows that a fix is safe, since other packages may pass its exported functions escaped text, or
// compare the URLs that those return. So a driver that can see the whole module collects a dossier from each package,
// and has [Vouch] judge the fixes by all of them together.

// A Place identifies a finding by where it starts.
type Place struct {
	File   string
	Offset int
}

// A Dossier is the evidence of one package, and the fixes that depend on it. It is opaque, and may be cached.
type Dossier []byte

type dossier struct {
	Graph *evidence.Graph
	Cases []fixCase
}

func (d *dossier) encode() (Dossier, error) {
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(d)
	return encoded.Bytes(), err
}

// Verdicts hold, for each finding with a fix, what that fix assumes. For a safe fix it is "".
type Verdicts map[Place]string

// Vouch judges the fixes of some packages, which must include all whose calls count. Hidden names, by the path of a
// package, any code that uses it and has no dossier, such as "app/main.go, which does not parse".
func Vouch(dossiers []Dossier, hidden map[string]string) (Verdicts, error) {
	decoded, graphs := make([]dossier, len(dossiers)), make([]*evidence.Graph, len(dossiers))
	for i, encoded := range dossiers {
		if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&decoded[i]); err != nil {
			return nil, err
		}
		graphs[i] = decoded[i].Graph
	}
	program, verdicts := evidence.Join(evidence.WholeModule, hidden, graphs...), Verdicts{}
	for _, d := range decoded {
		for _, c := range d.Cases {
			verdicts[c.Place] = c.assumption(program, d.Graph)
		}
	}
	return verdicts, nil
}
