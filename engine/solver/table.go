package solver

import (
	"math/bits"
	"sync/atomic"
)

// table remembers bounds on scores. An entry is one atomic word.
type table struct{ entries []atomic.Uint64 }

func newTable(megabytes int) *table {
	return &table{make([]atomic.Uint64, megabytes<<17)}
}

func mix(x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	return high ^ low
}

func (t *table) slot(n *node, cells uint16, target score) (*atomic.Uint64, uint64) {
	rest := n.live.c | uint64(cells)<<24 | uint64(n.pool)<<40 | uint64(uint8(target))<<56
	x := mix(n.live.a^0x2d358dccaa6c78a5, n.live.b^0x8bb84b93962eacc9)
	index, _ := bits.Mul64(mix(x^0x4b33a62ed433d4a3, rest^0x4d5a2da51de1aa47), uint64(len(t.entries)))
	return &t.entries[index], mix(x^0xa0761d6478bd642f, rest^0xe7037ed1a0b428db) &^ 1
}
