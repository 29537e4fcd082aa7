package puzzle

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

const (
	day = 24 * time.Hour
	// nearest is how many puzzles around a person's rating the next is drawn from.
	nearest = 100
)

// Difficulty says which puzzles a person wants.
type Difficulty string

// The difficulties.
const (
	// Suited follows the person's rating.
	Suited Difficulty = ""
	Daily  Difficulty = "daily"
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

var turnsOf = map[Difficulty]int{Easy: 1, Medium: 2, Hard: 3, Expert: 4}

func (d Difficulty) valid() bool { return d == Suited || d == Daily || turnsOf[d] != 0 }

// DayOf returns the first instant of the daily puzzle's day.
func DayOf(now time.Time) time.Time { return now.UTC().Truncate(day) }

// OfTheDay returns everyone's daily puzzle, which changes at midnight UTC.
func OfTheDay(now time.Time) Puzzle {
	// A puzzle of one turn is over too soon, and one of four would end most streaks.
	fitting := where(All(), func(p Puzzle) bool { return p.Turns == 2 || p.Turns == 3 })
	return fitting[uint64(now.Unix())/uint64(day.Seconds())%uint64(len(fitting))]
}

// choose draws a puzzle that the person hasn't tried, while there is one. It is
// never the daily one, which it would spoil.
func choose(standing *store.Puzzles, difficulty Difficulty, now time.Time, random *rand.Rand) Puzzle {
	daily := OfTheDay(now)
	if difficulty == Daily {
		return daily
	}
	fitting := where(All(), func(p Puzzle) bool {
		return p.Number != daily.Number && (difficulty == Suited || p.Turns == turnsOf[difficulty])
	})
	if fresh := where(fitting, func(p Puzzle) bool { return !tried(standing, p) }); len(fresh) > 0 {
		fitting = fresh
	}
	strength := ratingOf(standing).Value
	distance := func(p Puzzle) float64 { return math.Abs(float64(p.Rating) - strength) }
	slices.SortStableFunc(fitting, func(a, b Puzzle) int { return cmp.Compare(distance(a), distance(b)) })
	return fitting[random.IntN(min(nearest, len(fitting)))]
}

func where(puzzles []Puzzle, keep func(Puzzle) bool) []Puzzle {
	return slices.DeleteFunc(slices.Clone(puzzles), func(p Puzzle) bool { return !keep(p) })
}
