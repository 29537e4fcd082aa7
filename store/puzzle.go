package store

import (
	"errors"
	"time"

	"github.com/quarto-bot/quartobot/engine/rating"
)

// Puzzles is a person's standing at puzzles. A day is its first instant, in UTC.
type Puzzles struct {
	// Rating is zero until a first try ends. Rated counts the first tries.
	Rating rating.Rating `json:"rating,omitzero"`
	Rated  Tally         `json:"rated,omitzero"`
	// Tried has bit n%8 of byte n/8 set once puzzle n was rated.
	Tried []byte `json:"tried,omitempty"`

	// Streak counts the daily puzzles solved in a row, up to that of SolvedDay.
	Streak     int       `json:"streak,omitempty"`
	BestStreak int       `json:"bestStreak,omitempty"`
	SolvedDay  time.Time `json:"solvedDay,omitzero"`
	// ShownDay is the latest day whose solution the person asked for.
	ShownDay time.Time `json:"shownDay,omitzero"`

	// Step rises with every change to Attempt, so that a tap counts once.
	Step    int           `json:"step,omitempty"`
	Attempt PuzzleAttempt `json:"attempt,omitzero"`
	// SolvedDaily is the latest solved daily puzzle that another puzzle has replaced as Attempt.
	SolvedDaily PuzzleAttempt `json:"solvedDaily,omitzero"`
}

// StreakAt returns the streak that can still be extended at now.
func (p Puzzles) StreakAt(now time.Time) int {
	if now.Sub(p.SolvedDay) >= 48*time.Hour {
		return 0
	}
	return p.Streak
}

// PuzzleAttempt is the puzzle that a person opened last.
type PuzzleAttempt struct {
	Number     int    `json:"number"`
	Difficulty string `json:"difficulty,omitempty"`
	// Day is set for a daily puzzle.
	Day time.Time `json:"day,omitzero"`
	// Moves holds both sides' moves, a hex digit each: a cell, a piece, a cell…
	Moves string `json:"moves,omitempty"`
	// MovedAt is when the latest move was made.
	//
	// Deprecated: The bot no longer sets it.
	MovedAt time.Time `json:"movedAt,omitzero"`
	// Verdict is empty until the attempt ends.
	Verdict string `json:"verdict,omitempty"`
	// Misplaced says that a refuted turn was already wrong before its gift.
	Misplaced bool `json:"misplaced,omitempty"`
	// Solution holds a winning turn, written as Moves is, once it was asked for.
	Solution string        `json:"solution,omitempty"`
	Change   *RatingChange `json:"change,omitempty"`
}

// PuzzlesAnywhere returns a person's standings at puzzles, in every server and in direct
// messages. It locks nothing, and leaves out a record that can't be read.
func (tx *Tx) PuzzlesAnywhere(user UserID) ([]Puzzles, error) {
	pointers, err := tx.collect(players.bucket.byPerson(), key(string(user)), everyEntry)
	if err != nil {
		return nil, err
	}
	var standings []Puzzles
	for _, pointer := range pointers {
		switch player, err := players.peek(tx, pointer.value); {
		case err == nil:
			standings = append(standings, player.Puzzles)
		case !errors.Is(err, ErrUnreadable) && !errors.Is(err, ErrNotFound):
			return nil, err
		}
	}
	return standings, nil
}
