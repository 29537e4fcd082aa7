package view

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// buttonVersion lets a later release read the buttons that this one left.
const buttonVersion = "1"

// ErrUnknownButton refuses an id that this release didn't write.
var ErrUnknownButton = errors.New("unknown button")

// Verb says what a button does.
type Verb string

// The verbs.
const (
	// Move is an action on a board, and Choose one in a private menu.
	Move      Verb = "move"
	Choose    Verb = "choose"
	Levels    Verb = "levels"
	More      Verb = "more"
	AskResign Verb = "resign"
	Rematch   Verb = "rematch"
	Help      Verb = "help"
	Ranks     Verb = "ranks"

	// Prefer has a setting as its Name, and the choice as its Value.
	Prefer Verb = "prefer"
	Forget Verb = "forget"

	// OpenPuzzle has a difficulty as its Name. PuzzleMove is a tap on a puzzle.
	OpenPuzzle Verb = "puzzle"
	PuzzleMove Verb = "solve"
	// Learn has an exercise as its Step, and perhaps an answer as its Value.
	Learn     Verb = "learn"
	FirstGame Verb = "first"
	Hint      Verb = "hint"
	Stats     Verb = "stats"
	History   Verb = "history"
	Games     Verb = "games"
	// Review opens a finished game at its deciding moment, and Replay posts it.
	Review Verb = "review"
	Replay Verb = "replay"
	// Moderate has a [Deed] as its Name.
	Moderate Verb = "admin"
)

// ButtonID is all that a button remembers: "VERSION:VERB:GAME:STEP:NAME:VALUE".
type ButtonID struct {
	Verb Verb
	// Game is a game's id, or a leaderboard's past season.
	Game store.GameID
	// Step is the game's step, or a list's page.
	Step int
	// Name and Value are an action's kind and argument, or a table and its asker.
	Name, Value string
}

func (b ButtonID) String() string {
	return fmt.Sprintf("%s:%s:%d:%d:%s:%s", buttonVersion, b.Verb, b.Game, b.Step, b.Name, b.Value)
}

// ParseButtonID reads what [ButtonID.String] wrote, and nothing else.
func ParseButtonID(text string) (ButtonID, error) {
	parts := strings.Split(text, ":")
	if len(parts) != 6 {
		return ButtonID{}, ErrUnknownButton
	}
	game, _ := strconv.ParseUint(parts[2], 10, 64)
	step, _ := strconv.ParseUint(parts[3], 10, 31)
	id := ButtonID{Verb(parts[1]), store.GameID(game), int(step), parts[4], parts[5]}
	if id.String() != text {
		return ButtonID{}, ErrUnknownButton
	}
	return id, nil
}

// Action returns the action of a Move or Choose button.
func (b ButtonID) Action() (match.Action, error) {
	action, err := match.ParseAction(match.Kind(b.Name), b.Value)
	if err != nil || !action.Kind.ByPlayer() {
		return match.Action{}, ErrUnknownButton
	}
	return action, nil
}

func gameButtonID(verb Verb, game *store.Game) string {
	return actionButtonID(verb, game, match.Action{})
}

func actionButtonID(verb Verb, game *store.Game, action match.Action) string {
	return ButtonID{verb, game.ID, game.Match.Step, string(action.Kind), action.Argument()}.String()
}
