package solver

import (
	"math/bits"
	"sync/atomic"
)

// table remembers bounds on the scores of nodes. It needs no lock: an entry is one
// atomic word that is true on its own, so a race can only lose knowledge.
type table []bucket

type bucket [4]atomic.Uint64

const bucketBytes = 32

// An entry is a node's check, its free cells, and its bounds as distances from
// the ends of the scale. So zero is a fair empty entry: it says nothing.
//
//	bit  63-14  13-10    9-5               4-0
//	     check  left-1   maxScore-ceiling  maxScore+floor
type entry uint64

const checkMask = ^entry(1<<14 - 1)

func (e entry) floor() score   { return score(e&31) - maxScore }
func (e entry) ceiling() score { return maxScore - score(e>>5&31) }
func (e entry) depth() int     { return int(e >> 10 & 15) }

// learn narrows the bounds by the answer to a test that they left open.
func (e entry) learn(target score, reached bool) entry {
	if reached {
		return e&^31 | entry(maxScore+target)
	}
	return e&^(31<<5) | entry(maxScore-(target-1))<<5
}

func newTable(megabytes int) table {
	t := make(table, megabytes*(1<<20/bucketBytes))
	t.preferHugePages()
	return t
}

// find returns the bucket of a node, and what is known of it.
func (t table) find(n *node, left int) (*bucket, entry) {
	place, check := n.hash()
	index, _ := bits.Mul64(place, uint64(len(t)))
	b, blank := &t[index], entry(check)&checkMask|entry(left-1)<<10
	for slot := range b {
		if e := entry(b[slot].Load()); e>>10 == blank>>10 {
			return b, e
		}
	}
	return b, blank
}

// store replaces the same node's entry, or else the one that is cheapest to redo.
func (b *bucket) store(e entry) {
	victim, least := 0, 16
	for slot := range b {
		old := entry(b[slot].Load())
		if old>>10 == e>>10 {
			victim = slot
			break
		}
		if old.depth() < least {
			victim, least = slot, old.depth()
		}
	}
	b[victim].Store(uint64(e))
}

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
