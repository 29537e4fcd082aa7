package rating

import "math"

// scale converts between rating points and Glicko-2's own units.
const scale = 173.7178

type game struct {
	opponent Rating
	score    Score
}

// update follows Glickman's "Example of the Glicko-2 system", with its symbols.
// periods weighs step 6: the paper has 1, and 0 skips the step.
func update(player Rating, games []game, tau, periods float64) Rating {
	phi := player.Deviation / scale
	var information, surprise float64
	for _, played := range games {
		opponentPhi := played.opponent.Deviation / scale
		g := 1 / math.Sqrt(1+3*opponentPhi*opponentPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(player.Value-played.opponent.Value)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (float64(played.score) - expected)
	}
	sigma := volatility(player.Volatility, phi, 1/information, surprise/information, tau)
	newPhi := 1 / math.Sqrt(1/(phi*phi+periods*sigma*sigma)+information)
	return Rating{Value: player.Value + scale*newPhi*newPhi*surprise, Deviation: scale * newPhi, Volatility: sigma}
}

// volatility is step 5: it finds the root of f by the Illinois method.
func volatility(sigma, phi, v, delta, tau float64) float64 {
	const tolerance = 1e-6
	start := math.Log(sigma * sigma)
	excess := delta*delta - phi*phi - v
	f := func(x float64) float64 {
		spread := phi*phi + v + math.Exp(x)
		return math.Exp(x)*(excess-math.Exp(x))/(2*spread*spread) - (x-start)/(tau*tau)
	}

	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
