package button

import (
	"strings"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// OnGame is a game at the step that it had when the button was drawn.
type OnGame struct {
	Game store.GameID
	Step int
}

// On returns a game's id and its present step.
func On(game *store.Game) OnGame { return OnGame{game.ID, game.Match.Step} }

func (g *OnGame) withVerb(verb string) layout {
	return layout{verb: verb, a: number(&g.Game), b: number(&g.Step)}
}

// GameOf returns the game that a button of any type is about, or 0.
func GameOf[B any, P Type[B]](b B) store.GameID {
	for _, f := range P(&b).layout().fields() {
		if game, is := f.(numberField[store.GameID]); is {
			return *game.value
		}
	}
	return 0
}

// Shown returns the game and the step that a board or a result shows, from the id
// of one of its buttons. Not every button tells.
func Shown(id string) (OnGame, bool) {
	if move, err := Parse[Move](id); err == nil {
		return move.OnGame, true
	}
	if more, err := Parse[More](id); err == nil {
		return OnGame(more), true
	}
	rematch, err := Parse[Rematch](id)
	return OnGame(rematch), err == nil
}

// The buttons that only name a game.
type (
	// Levels lists the computer's levels on an open challenge.
	Levels OnGame
	// ShowBoard posts a game's board again.
	ShowBoard OnGame
	// More opens the private menu.
	More OnGame
	// AskResign asks before resigning.
	AskResign OnGame
	// Hint asks for advice against the computer.
	Hint OnGame
	// Rematch challenges the other player of a finished game.
	Rematch OnGame
	// UndoLoss takes a loss to the computer up again, from before the last turn.
	UndoLoss OnGame
)

func (b *Levels) layout() layout    { return (*OnGame)(b).withVerb("levels") }
func (b *ShowBoard) layout() layout { return (*OnGame)(b).withVerb("board") }
func (b *More) layout() layout      { return (*OnGame)(b).withVerb("more") }
func (b *AskResign) layout() layout { return (*OnGame)(b).withVerb("resign") }
func (b *Hint) layout() layout      { return (*OnGame)(b).withVerb("hint") }
func (b *Rematch) layout() layout   { return (*OnGame)(b).withVerb("rematch") }
func (b *UndoLoss) layout() layout  { return (*OnGame)(b).withVerb("retry") }

// Drop answers whether to drop a game against the computer, to make room for another.
type Drop struct {
	// Game is 0 for the answer that keeps it.
	Game store.GameID
	// then is the id of the button that was tapped first, with dots for its colons.
	then string
}

// DropFor returns the button that drops a game, and then does what the button with an id does.
func DropFor(game store.GameID, id string) Drop { return Drop{game, strings.ReplaceAll(id, ":", ".")} }

// Then returns the id that [DropFor] was given.
func (b Drop) Then() string { return strings.ReplaceAll(b.then, ".", ":") }

func (b *Drop) layout() layout { return layout{verb: "drop", a: number(&b.Game), c: word(&b.then)} }

// Move is an action on a board.
type Move struct {
	OnGame
	Kind     match.Kind
	Argument string
}

// MoveIn returns the button that takes an action in a game as it stands.
func MoveIn(game *store.Game, action match.Action) Move {
	return Move{On(game), action.Kind, action.Argument()}
}

func (b *Move) layout() layout {
	return layout{"move", number(&b.Game), number(&b.Step), word(&b.Kind), word(&b.Argument)}
}

// Action returns the action, or ErrUnknown if it isn't one that a player takes.
func (b Move) Action() (match.Action, error) {
	action, err := match.ParseAction(b.Kind, b.Argument)
	if err != nil || !action.Kind.ByPlayer() {
		return match.Action{}, ErrUnknown
	}
	return action, nil
}

// Choose is an action in the private menu.
type Choose struct{ Move }

func (b *Choose) layout() layout {
	l := b.Move.layout()
	l.verb = "choose"
	return l
}

// Coach answers the coach's private question with an action, or with no Kind backs out.
type Coach struct{ Move }

func (b *Coach) layout() layout {
	l := b.Move.layout()
	l.verb = "coach"
	return l
}

// Review shows a finished game's review.
type Review struct {
	Game store.GameID
	// Move is the index of the move to show, unless To says otherwise.
	Move int
	// To is ToOpen, ToDeciding, or any word that keeps two buttons to one move apart.
	To string
}

// Where a Review button goes, besides to its Move.
const (
	// ToOpen opens the review in a new message, at the move that decided the game.
	ToOpen     = ""
	ToDeciding = "deciding"
)

func (b *Review) layout() layout {
	return layout{verb: "review", a: number(&b.Game), b: number(&b.Move), c: word(&b.To)}
}

// Replay posts a finished game.
type Replay struct{ Game store.GameID }

func (b *Replay) layout() layout { return layout{verb: "replay", a: number(&b.Game)} }
