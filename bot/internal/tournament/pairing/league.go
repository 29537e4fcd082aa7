package pairing

// League returns the rounds in which everyone meets once. In an odd field, one player rests
// in each round. After any round, each player has started within one game of as often as
// not, and so never three times running.
func League(players int) [][]Pair {
	if players < 2 {
		return nil
	}
	// An odd number of players stand in a circle. In each round one of them steps out, and
	// those equally far to the left and to the right meet. In an even field, the last player
	// stays outside the circle and meets whoever steps out.
	circle := players - 1 + players%2
	rounds := make([][]Pair, circle)
	for out := range rounds {
		if players > circle {
			rounds[out] = append(rounds[out], alternate(out, circle, out))
		}
		for steps := 1; steps <= circle/2; steps++ {
			left, right := (out-steps+circle)%circle, (out+steps)%circle
			rounds[out] = append(rounds[out], alternate(left, right, steps))
		}
	}
	return rounds
}

// alternate lets a start if count is even, and b if it is odd.
func alternate(a, b, count int) Pair {
	if count%2 == 0 {
		return Pair{a, b}
	}
	return Pair{b, a}
}
