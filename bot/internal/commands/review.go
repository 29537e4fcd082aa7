package commands

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/store"
)

// suggestedGames is as many as Discord lists.
const suggestedGames = 25

func (r request) review(ctx context.Context) error {
	return r.withTypedGame(ctx, func(game view.Reviewed) error { return r.showReview(ctx, game, button.Review{To: button.ToOpen}) })
}

func (r request) replay(ctx context.Context) error {
	return r.withTypedGame(ctx, func(game view.Reviewed) error { return r.postReplay(ctx, game) })
}

// withTypedGame answers about the game that the command names or spells out, or else the asker's latest.
func (r request) withTypedGame(ctx context.Context, answer func(view.Reviewed) error) error {
	typed := strings.TrimSpace(r.Options.String("game"))
	// What follows the dot in a suggestion's label is somebody's name.
	label, _, _ := strings.Cut(typed, "·")
	if id, numbered := words.GameNumber(typed); typed == "" || numbered && !spellsOutGame(label) {
		return r.withGame(ctx, store.GameID(id), "", answer)
	}
	game, err := explore.ParseGame(typed)
	if errors.Is(err, explore.MisreadError{Problem: explore.NoNotation}) {
		return r.notify(ctx, "review.not_a_number")
	} else if err != nil {
		return err
	}
	return r.withGame(ctx, 0, button.LineOf(game), answer)
}

// spellsOutGame tells a short line with one number in it, such as "lines:f ab3", from a game's
// number. A long number reads as a board of the wrong length.
func spellsOutGame(text string) bool {
	_, err := explore.ParseGame(text)
	misread, failed := errors.AsType[explore.MisreadError](err)
	return !failed || misread.Problem != explore.NoNotation && misread.Problem != explore.BoardLength
}

// withGame answers about a pasted line if there is one, and otherwise about a stored game.
func (r request) withGame(ctx context.Context, id store.GameID, line button.Line, answer func(view.Reviewed) error) (err error) {
	game := view.Reviewed{Reader: r.who.User}
	if line != "" {
		game.Review, err = line.Game()
	} else if game.Stored, err = r.Standings.Finished(ctx, r.who, id); err == nil {
		game.Review = review.Of(game.Stored.Match)
	}
	switch {
	case err != nil:
		return err
	case len(game.Moves) == 0:
		return r.notify(ctx, "review.no_moves")
	}
	positions := []engine.Position{game.Moves[0].From}
	for _, move := range game.Moves {
		positions = append(positions, move.To)
	}
	if err := r.guard(ctx, game, positions...); err != nil {
		return err
	}
	return answer(game)
}

// guard covers the games whose positions a person can choose: those that were pasted or set up.
func (r request) guard(ctx context.Context, game view.Reviewed, positions ...engine.Position) error {
	if start := game.Moves[0].From; game.Stored != nil && start == engine.Start(start.Rules()) {
		return nil
	}
	return r.Guard.Check(ctx, r.who.User, positions...)
}

func (r request) tapReview(ctx context.Context, tapped button.Review) error {
	return r.tapReviewLine(ctx, button.ReviewLine{Review: tapped})
}

func (r request) tapReviewLine(ctx context.Context, tapped button.ReviewLine) error {
	return r.withGame(ctx, tapped.Game, tapped.Line, func(game view.Reviewed) error { return r.showReview(ctx, game, tapped.Review) })
}

func (r request) showReview(ctx context.Context, game view.Reviewed, target button.Review) error {
	switch target.To {
	case button.ToOpen:
		game.Review = r.Analyst.Open(ctx, game.Review)
		return r.reply(ctx, r.reader.Review(game))
	case button.ToDeciding:
		game.Review = r.Analyst.Open(ctx, game.Review)
		return r.privately(ctx, r.reader.Review(game))
	default:
		game.Review = r.Analyst.At(ctx, game.Review, target.Move)
		return r.privately(ctx, r.reader.ReviewAt(game, target.Move, target.To == button.ToSolution))
	}
}

func (r request) retryMove(ctx context.Context, tapped button.RetryMove) error {
	return r.withGame(ctx, tapped.Game, tapped.Line, func(game view.Reviewed) error {
		if tapped.Move >= len(game.Moves) {
			return button.ErrUnknown
		}
		retry, err := r.Trainer.Retry(ctx, game.Moves[tapped.Move].From, tapped.Spots)
		if err == nil {
			err = r.guard(ctx, game, retry.Position)
		}
		if err != nil {
			return err
		}
		return r.privately(ctx, r.reader.Retry(game, tapped.Move, retry))
	})
}

func (r request) tapReplay(ctx context.Context, tapped button.Replay) error {
	return r.withGame(ctx, tapped.Game, "", func(game view.Reviewed) error { return r.postReplay(ctx, game) })
}

func (r request) tapReplayLine(ctx context.Context, tapped button.ReplayLine) error {
	return r.withGame(ctx, 0, tapped.Line, func(game view.Reviewed) error { return r.postReplay(ctx, game) })
}

func (r request) postReplay(ctx context.Context, game view.Reviewed) error {
	public := r.reader
	if game.Stored != nil {
		public.Language = i18n.For(game.Stored.Language)
	}
	return r.reply(ctx, public.Replay(game))
}

// suggestGames lists the asker's latest games that fit what they have typed.
func (r request) suggestGames(ctx context.Context, typed string) (choices []*discordgo.ApplicationCommandOptionChoice) {
	history, err := r.Standings.History(ctx, r.who, "", 0, suggestedGames)
	r.warn(ctx, "listing games", err)
	for _, game := range history.Games {
		if choice := r.reader.GameChoice(game); words.Suggests(choice.Name, typed) {
			choices = append(choices, choice)
		}
	}
	return choices
}
