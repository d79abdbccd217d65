package flow

// A nameFilter is a set of names that may claim to hold others too.
type nameFilter [64]uint64

func hashName(name string) uint {
	n := len(name)
	if n == 0 {
		return 0
	}
	return (uint(name[0])*961 + uint(name[n/2])*131 + uint(name[n-1])*31 + uint(n)*7) % 4096
}

func (f *nameFilter) add(name string) { f[hashName(name)/64] |= 1 << (hashName(name) % 64) }

func (f *nameFilter) mayHave(name string) bool {
	return f[hashName(name)/64]&(1<<(hashName(name)%64)) != 0
}
