package button

import (
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/store"
)

// The buttons that remember nothing.
type (
	// Help shows the rules.
	Help struct{}
	// Stats shows the asker's card.
	Stats struct{}
	// FirstGame starts a newcomer's game against the easy level.
	FirstGame struct{}
	// ChallengeAnyone issues an open challenge.
	ChallengeAnyone struct{}
)

func (*Help) layout() layout      { return layout{verb: "help"} }
func (*Stats) layout() layout     { return layout{verb: "stats"} }
func (*FirstGame) layout() layout { return layout{verb: "first"} }

func (*ChallengeAnyone) layout() layout { return layout{verb: "anyone"} }

// Ranks shows a page of a leaderboard.
type Ranks struct {
	// PastSeason counts from 1, and is 0 for the current one.
	PastSeason, Page int
	Table            store.Table
	// Asker is the person whose leaderboard the message is.
	Asker store.UserID
}

func (b *Ranks) layout() layout {
	return layout{"ranks", number(&b.PastSeason), number(&b.Page), word(&b.Table), word(&b.Asker)}
}

// History shows a page of someone's finished games.
type History struct {
	Page int
	User store.UserID
}

func (b *History) layout() layout {
	return layout{verb: "history", b: number(&b.Page), d: word(&b.User)}
}

// Download gives someone's finished games as a file.
type Download struct{ User store.UserID }

func (b *Download) layout() layout { return layout{verb: "download", d: word(&b.User)} }

// Games shows a page of the asker's live games.
type Games struct{ Page int }

func (b *Games) layout() layout { return layout{verb: "games", b: number(&b.Page)} }

// OpenPuzzle opens a puzzle.
type OpenPuzzle struct{ Difficulty puzzle.Difficulty }

func (b *OpenPuzzle) layout() layout { return layout{verb: "puzzle", c: word(&b.Difficulty)} }

// PuzzleTap is a tap on the open puzzle.
type PuzzleTap puzzle.Tap

func (b *PuzzleTap) layout() layout {
	return layout{verb: "solve", b: number(&b.Step), c: word(&b.Kind), d: number(&b.Spot)}
}

// Learn shows an exercise of the lesson, or answers it.
type Learn struct {
	Topic lesson.Topic
	// Answer is a number, or empty to show the exercise.
	Answer string
}

func (b *Learn) layout() layout {
	return layout{verb: "learn", b: number(&b.Topic), d: word(&b.Answer)}
}

// Prefer sets one of a person's preferences. It names the outcome, so a repeated
// tap changes nothing more.
type Prefer struct {
	Setting string
	Choice  int
}

func (b *Prefer) layout() layout {
	return layout{verb: "prefer", c: word(&b.Setting), d: number(&b.Choice)}
}

// Forget answers /quarto forget. Any Answer but Confirmed keeps everything.
type Forget struct{ Answer string }

// Confirmed is the Answer that erases.
const Confirmed = "yes"

func (b *Forget) layout() layout { return layout{verb: "forget", c: word(&b.Answer)} }

// Moderate answers a question to a moderator.
type Moderate struct {
	Game   store.GameID
	Season int
	Deed   Deed
}

// Deed is what a Moderate button confirms.
type Deed string

// The deeds.
const (
	EndGame   Deed = "end"
	VoidGame  Deed = "void"
	EndSeason Deed = "season"
	BackOut   Deed = "cancel"
)

func (b *Moderate) layout() layout {
	return layout{verb: "admin", a: number(&b.Game), b: number(&b.Season), c: word(&b.Deed)}
}
