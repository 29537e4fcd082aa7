package pairing

import "cmp"

// starts sums up who started a player's games. In both fields, a game that the player
// started counts 1, and any other counts -1.
type starts struct {
	// balance covers all of the games.
	balance int
	// run covers the latest games that were alike.
	run int
}

func (s starts) after(started bool) starts {
	if started {
		return starts{s.balance + 1, max(s.run, 0) + 1}
	}
	return starts{s.balance - 1, min(s.run, 0) - 1}
}

// faults counts the players for whom a game would miss the package's first aim, and its third.
type faults struct{ serious, slight int }

func (f faults) compare(other faults) int {
	return cmp.Or(cmp.Compare(f.serious, other.serious), cmp.Compare(f.slight, other.slight))
}

func faultsOf(starter, second starts) faults {
	var found faults
	for seat, before := range [...]starts{starter, second} {
		after := before.after(seat == 0)
		worse := abs(after.balance) > abs(before.balance)
		if abs(after.run) >= 3 || worse && abs(after.balance) >= 3 {
			found.serious++
		}
		if worse && abs(after.balance) >= 2 {
			found.slight++
		}
	}
	return found
}

// fewestFaults returns the faults of a game in which the right player starts.
func fewestFaults(a, b starts) faults {
	one, other := faultsOf(a, b), faultsOf(b, a)
	if other.compare(one) < 0 {
		return other
	}
	return one
}

// seat chooses the starter: by the faults, then whoever has started less, and then whoever
// went second last. Failing those, the higher player starts on every other board.
func seat(higher, lower *candidate, board int) Pair {
	a, b := higher.starts, lower.starts
	if cmp.Or(faultsOf(a, b).compare(faultsOf(b, a)), a.balance-b.balance, a.run-b.run, board%2) > 0 {
		return Pair{lower.player, higher.player}
	}
	return Pair{higher.player, lower.player}
}
