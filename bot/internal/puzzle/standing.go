package puzzle

import (
	"time"

	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// startRating is low, so that a newcomer's first puzzle takes one turn.
	startRating = 800
	// puzzleDeviation is wide, since a puzzle's rating is only an estimate.
	puzzleDeviation = 150
	// grace lets a daily puzzle that was opened before midnight be finished after it.
	grace = time.Hour
)

func ratingOf(standing *store.Puzzles) rating.Rating {
	if standing.Rated.Games() > 0 {
		return standing.Rating
	}
	newcomer := rating.New()
	newcomer.Value = startRating
	return newcomer
}

func tried(standing *store.Puzzles, p Puzzle) bool {
	return p.Number/8 < len(standing.Tried) && standing.Tried[p.Number/8]>>(p.Number%8)&1 != 0
}

// record updates the rating and the streak from the attempt as it now stands. Doing so
// again changes nothing.
func record(standing *store.Puzzles, p Puzzle, now time.Time) {
	attempt := standing.Attempt
	switch {
	case attempt.Solution != "":
		rate(standing, p, rating.Loss, now)
		if !attempt.Day.IsZero() {
			standing.ShownDay = attempt.Day
		}
	case Verdict(attempt.Verdict) == Solved:
		rate(standing, p, rating.Win, now)
		extendStreak(standing, now)
	case Verdict(attempt.Verdict) != Playing:
		rate(standing, p, rating.Loss, now)
	}
}

func rate(standing *store.Puzzles, p Puzzle, score rating.Score, now time.Time) {
	if tried(standing, p) {
		return
	}
	for len(standing.Tried) <= p.Number/8 {
		standing.Tried = append(standing.Tried, 0)
	}
	standing.Tried[p.Number/8] |= 1 << (p.Number % 8)

	before := ratingOf(standing)
	after := before.After(rating.Rating{Value: float64(p.Rating), Deviation: puzzleDeviation}, score, now)
	standing.Rating = after
	standing.Attempt.Change = &store.RatingChange{Before: before.Value, After: after.Value, Provisional: after.Provisional()}
	if score == rating.Win {
		standing.Rated.Wins++
	} else {
		standing.Rated.Losses++
	}
}

func extendStreak(standing *store.Puzzles, now time.Time) {
	solved := standing.Attempt.Day
	if !solved.After(standing.SolvedDay) || solved.Equal(standing.ShownDay) || now.Sub(solved) >= day+grace {
		return
	}
	standing.Streak = standing.StreakAt(solved) + 1
	standing.BestStreak = max(standing.BestStreak, standing.Streak)
	standing.SolvedDay = solved
}
