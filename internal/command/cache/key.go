package cache

import (
	"crypto/sha256"
	"encoding/binary"
	"hash"
)

// A Key is a digest of everything on which a value depends.
type Key [sha256.Size]byte

// Sum returns the digest of data.
func Sum(data []byte) Key { return sha256.Sum256(data) }

// A Hash makes a key from a sequence of inputs.
type Hash struct{ state hash.Hash }

// NewHash starts a key with the given inputs.
func NewHash(inputs ...string) Hash { return Hash{sha256.New()}.Add(inputs...) }

// Add appends inputs. Different sequences give different keys.
func (h Hash) Add(inputs ...string) Hash {
	buf := binary.AppendUvarint(nil, uint64(len(inputs)))
	for _, input := range inputs {
		buf = append(binary.AppendUvarint(buf, uint64(len(input))), input...)
	}
	h.state.Write(buf)
	return h
}

// AddKey appends a named key.
func (h Hash) AddKey(name string, key Key) Hash { return h.Add(name, string(key[:])) }

// Key returns the digest of the inputs so far.
func (h Hash) Key() Key { return Key(h.state.Sum(nil)) }
