package solver

import (
	"math/rand/v2"
	"testing"
)

func TestTheTableGrowsToItsCapAndKeepsWorking(t *testing.T) {
	const megabytes = 3 // not a power of two
	table, random := newTable(megabytes), rand.New(rand.NewPCG(9, 10))
	for range 3 * megabytes * bucketsPerMB {
		k := key{differing: board(random.Uint64())}
		bucket, unknown := table.find(k, 10)
		table.store(bucket, unknown.learn(-2, true).learn(4, false))
	}
	if got := table.inUse.Load(); got != 4*bucketsPerMB {
		t.Errorf("%d buckets are in use, of %d", got, len(table.buckets))
	}
	k := key{differing: 1}
	bucket, unknown := table.find(k, 10)
	table.store(bucket, unknown.learn(-2, true).learn(4, false))
	if _, known := table.find(k, 10); known.floor() != -2 || known.ceiling() != 3 {
		t.Errorf("the bounds are %d to %d, want -2 to 3", known.floor(), known.ceiling())
	}
}
