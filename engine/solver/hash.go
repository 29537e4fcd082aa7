package solver

import "math/bits"

// hash returns two independent hashes of all that a node's score depends on. Nodes
// that differ only in dead cells, or in pieces that are alike, get the same.
func (n *node) hash() (place, check uint64) {
	var cells, pool uint16
	for free := n.free; free != 0; free &= free - 1 {
		if lanesThrough[lowest(free)]&n.livePatterns != 0 {
			cells |= free & -free
		}
	}
	if traits := n.liveTraits(); traits == 15 {
		pool = n.pool
	} else {
		for rest := n.pool; rest != 0; rest &= rest - 1 {
			unused := alike[traits][lowest(rest)] &^ pool
			pool |= unused & -unused
		}
	}
	a, b, c := n.live.a, n.live.c, n.live.b|n.live.d<<16|uint64(cells)<<24|uint64(pool)<<40
	return mix(mix(a^0x2d358dccaa6c78a5, b^0x8bb84b93962eacc9)^0x4b33a62ed433d4a3, c^0x4d5a2da51de1aa47),
		mix(mix(c^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)^0x8ebc6af09c88c6e3, a^0x589965cc75374cc3)
}

func mix(x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	return high ^ low
}
