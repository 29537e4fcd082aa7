package commands

import (
	"context"
	"errors"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/store"
)

// typedGame returns the game that the command names or spells out, or else the asker's latest.
func (r request) typedGame(ctx context.Context) (view.Reviewed, error) {
	typed := strings.TrimSpace(r.Options.String("game"))
	// What follows the dot in a suggestion's label is somebody's name.
	label, _, _ := strings.Cut(typed, "·")
	if id, numbered := words.GameNumber(typed); typed == "" || numbered && !spellsOutGame(label) {
		return r.finishedGame(ctx, store.GameID(id), "")
	}
	game, err := explore.ParseGame(typed)
	if errors.Is(err, explore.MisreadError{Problem: explore.NoNotation}) {
		return view.Reviewed{}, refusal("review.not_a_number")
	} else if err != nil {
		return view.Reviewed{}, err
	}
	return r.finishedGame(ctx, 0, button.LineOf(game))
}

// spellsOutGame tells a short line with one number in it, such as "lines:f ab3", from a game's
// number. A long number reads as a board of the wrong length.
func spellsOutGame(text string) bool {
	_, err := explore.ParseGame(text)
	misread, failed := errors.AsType[explore.MisreadError](err)
	return !failed || misread.Problem != explore.NoNotation && misread.Problem != explore.BoardLength
}

// finishedGame returns a pasted line if there is one, and otherwise a stored game. It refuses
// one that has no move, or that the guard keeps from the asker.
func (r request) finishedGame(ctx context.Context, id store.GameID, line button.Line) (game view.Reviewed, err error) {
	game.Reader = r.who.User
	if line != "" {
		game.Review, err = line.Game()
	} else if game.Stored, err = r.Standings.Finished(ctx, r.who, id); err == nil {
		game.Review = review.Of(game.Stored.Match)
	}
	switch {
	case err != nil:
		return game, err
	case len(game.Moves) == 0:
		return game, refusal("review.no_moves")
	}
	positions := []engine.Position{game.Moves[0].From}
	for _, move := range game.Moves {
		positions = append(positions, move.To)
	}
	return game, r.guardIfChosen(ctx, game, positions...)
}

// guardIfChosen asks the guard about a game that was pasted or set up, since a person can
// choose its positions.
func (r request) guardIfChosen(ctx context.Context, game view.Reviewed, positions ...engine.Position) error {
	if start := game.Moves[0].From; game.Stored != nil && start == engine.Start(start.Rules()) {
		return nil
	}
	return r.Guard.Check(ctx, r.who.User, positions...)
}

// suggestGames lists the asker's latest games that fit what they have typed.
func (r request) suggestGames(ctx context.Context, typed string) (choices []*choice) {
	history, err := r.Standings.History(ctx, r.who, "", 0, maxSuggestions)
	r.warn(ctx, "listing games", err)
	for _, game := range history.Games {
		if choice := r.reader.GameChoice(game); words.Suggests(choice.Name, typed) {
			choices = append(choices, choice)
		}
	}
	return choices
}
