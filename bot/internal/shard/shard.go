// Package shard divides Discord's servers between connections and processes.
package shard

import (
	"fmt"
	"strconv"
)

// Shard is the servers that one connection hears.
type Shard struct{ Index, Count int }

// Only is the shard of a bot that has a single one.
var Only = Shard{Count: 1}

// Of returns a server's shard among count. Direct messages, which have no
// server, go to the first.
func Of[ID ~string](server ID, count int) Shard {
	const timeShift = 22
	id, _ := strconv.ParseUint(string(server), 10, 64)
	return Shard{int(id >> timeShift % uint64(count)), count}
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }
