// Package rating rates players with Glicko-2, one game at a time.
//
// It uses the parameters that lichess uses. Like lichess, it has no rating
// periods: a deviation grows with the days since the player's last game.
package rating

import (
	"math"
	"time"
)

const (
	startValue      = 1500
	startVolatility = 0.09
	minValue        = 400
	minDeviation    = 45
	maxDeviation    = 500
	maxVolatility   = 0.1
	maxChange       = 700
	provisionalFrom = 110
	periodsPerDay   = 0.21436
	tau             = 0.75
)

// Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
	// At is the time of the player's last rated game.
	At time.Time `json:"at,omitzero"`
}

// Score is what a game was worth to a player.
type Score float64

// The three scores.
const (
	Loss Score = 0
	Draw Score = 0.5
	Win  Score = 1
)

// New returns a newcomer's rating.
func New() Rating {
	return Rating{Value: startValue, Deviation: maxDeviation, Volatility: startVolatility}
}

// Provisional reports whether the rating still rests on too few games.
func (r Rating) Provisional() bool { return r.Deviation >= provisionalFrom }

// ProvisionalAt is Provisional at a later time. A rating grows uncertain while its owner is away.
func (r Rating) ProvisionalAt(now time.Time) bool { return r.aged(now).Provisional() }

// Floor is the strength that the player almost surely has: the value minus
// twice the deviation. Ranking by it keeps one lucky win off the top.
func (r Rating) Floor() float64 { return r.Value - 2*r.Deviation }

// After returns the rating after a game that ended at now. Both ratings are
// those from before the game.
func (r Rating) After(opponent Rating, score Score, now time.Time) Rating {
	next := update(r.aged(now), []game{{opponent.aged(now), score}}, tau, 0)
	return Rating{
		Value:      max(minValue, r.Value+clamp(next.Value-r.Value, -maxChange, maxChange)),
		Deviation:  clamp(next.Deviation, minDeviation, maxDeviation),
		Volatility: min(next.Volatility, maxVolatility),
		At:         now,
	}
}

func (r Rating) aged(now time.Time) Rating {
	if r.At.IsZero() || now.Before(r.At) {
		return r
	}
	periods := now.Sub(r.At).Hours() / 24 * periodsPerDay
	r.Deviation = min(maxDeviation, math.Hypot(r.Deviation, r.Volatility*scale*math.Sqrt(periods)))
	return r
}

func clamp(value, low, high float64) float64 { return max(low, min(value, high)) }
