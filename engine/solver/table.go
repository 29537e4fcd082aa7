package solver

import "sync/atomic"

// table remembers bounds on the scores of nodes. It needs no lock: an entry is one
// atomic word that is true on its own, so a race can only lose knowledge.
//
// It uses its first buckets, and doubles their number as they fill. Touching fresh
// memory costs more than a short search, and untouched memory costs the host nothing.
type table struct {
	buckets   []bucket
	inUse     atomic.Uint64 // a power of two, which in the end may pass len(buckets)
	evictions atomic.Uint64
}

type bucket [4]atomic.Uint64

const (
	bucketsPerMB = 1 << 20 / 32
	firstBuckets = 1 << 12
)

// An entry is a node's check, its free cells, and its bounds as distances from the ends of
// the scale. So an empty entry, which is zero, holds the widest bounds and is never wrong.
//
//	bit  63-14  13-10    9-5               4-0
//	     check  left-1   maxScore-ceiling  maxScore+floor
type entry uint64

const checkMask = ^entry(1<<14 - 1)

func (e entry) floor() score   { return score(e&31) - maxScore }
func (e entry) ceiling() score { return maxScore - score(e>>5&31) }
func (e entry) depth() int     { return int(e >> 10 & 15) }

func (e entry) sameNode(other entry) bool { return e>>10 == other>>10 }

// learn narrows the bounds by the answer to a test that they left open.
func (e entry) learn(target score, reached bool) entry {
	if reached {
		return e&^31 | entry(maxScore+target)
	}
	return e&^(31<<5) | entry(maxScore-(target-1))<<5
}

func newTable(megabytes int) *table {
	t := &table{buckets: make([]bucket, megabytes*bucketsPerMB)}
	t.inUse.Store(firstBuckets)
	return t
}

// find returns the bucket of a position, and what is known of it.
func (t *table) find(k key, left int) (*bucket, entry) {
	place, check := k.hash()
	inUse := t.inUse.Load()
	index := place & (inUse - 1)
	if index >= uint64(len(t.buckets)) {
		index -= inUse / 2
	}
	b, unknown := &t.buckets[index], entry(check)&checkMask|entry(left-1)<<10
	for slot := range b {
		if e := entry(b[slot].Load()); e.sameNode(unknown) {
			return b, e
		}
	}
	return b, unknown
}

// store replaces the same node's entry, or else the one that is cheapest to redo.
func (t *table) store(b *bucket, e entry) {
	victim, least := 0, 16
	for slot := range b {
		old := entry(b[slot].Load())
		if old.sameNode(e) {
			victim, least = slot, 0
			break
		}
		if old.depth() < least {
			victim, least = slot, old.depth()
		}
	}
	b[victim].Store(uint64(e))
	if inUse := t.inUse.Load(); least > 0 && inUse < uint64(len(t.buckets)) && t.evictions.Add(1) > inUse/8 {
		t.inUse.CompareAndSwap(inUse, 2*inUse)
	}
}
