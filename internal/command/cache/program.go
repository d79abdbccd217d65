package cache

import (
	"crypto/sha256"
	"io"
	"os"
)

// programKey returns the digest of the running executable.
func programKey() (Key, error) {
	path, err := os.Executable()
	if err != nil {
		return Key{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return Key{}, err
	}
	defer func() { _ = file.Close() }()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return Key(digest.Sum(nil)), err
}
