package app

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) button(ctx context.Context) {
	// An id that can't be read has no verb.
	id, _ := view.ParseButtonID(r.CustomID)
	action, badAction := id.Action()
	table, badTable := id.Listing()
	tap := arena.Tap{Game: id.Game, Step: id.Step, Message: store.MessageID(r.MessageID)}

	switch onBoard := !r.MessagePrivate; {
	case id.Verb == view.Move && onBoard && badAction == nil:
		game, err := r.arena.Tap(ctx, r.who, tap, action)
		answer := r.inPlace
		if action.Kind == match.Accept && action.Level == match.Human {
			// The challenger is pinged, which takes a new message.
			answer = r.withFreshBoard
		}
		r.tapped(ctx, tap, game, err, answer)
	case id.Verb == view.Levels && onBoard:
		game, err := r.arena.ShowLevels(ctx, r.who, tap)
		r.tapped(ctx, tap, game, err, r.inPlace)
	case id.Verb == view.Choose && !onBoard && badAction == nil:
		r.choose(ctx, id.Game, action)
	case id.Verb == view.More, id.Verb == view.AskResign:
		r.menu(ctx, id)
	case id.Verb == view.Rematch:
		game, err := r.arena.Rematch(ctx, r.who, id.Game)
		r.showNew(ctx, game, err)
	case id.Verb == view.Moderate:
		r.confirm(ctx, id)
	case id.Verb == view.OpenPuzzle:
		r.openPuzzle(ctx, id.Name)
	case id.Verb == view.PuzzleMove && !onBoard:
		r.tapPuzzle(ctx, id)
	case id.Verb == view.Prefer:
		r.prefer(ctx, id)
	case id.Verb == view.Forget && !onBoard:
		r.forget(ctx, id)
	case id.Verb == view.Learn:
		r.learn(ctx, id)
	case id.Verb == view.FirstGame:
		r.firstGame(ctx)
	case id.Verb == view.Hint:
		game, err := r.arena.Game(ctx, r.who, id.Game)
		r.hint(ctx, game, err)
	case id.Verb == view.Stats:
		r.stats(ctx, r.privately)
	case id.Verb == view.History:
		r.history(ctx, store.UserID(id.Value), "", id.Step)
	case id.Verb == view.Games:
		r.games(ctx, id.Step)
	case id.Verb == view.Review:
		r.reviewButton(ctx, id)
	case id.Verb == view.Replay:
		r.withFinishedGame(ctx, id.Game, r.replay)
	case id.Verb == view.Help:
		r.reply(ctx, r.reader.Help())
	case id.Verb == view.Ranks && badTable == nil && id.Value == r.User.ID:
		r.leaderboard(ctx, table, id.Step, r.rewrite)
	case id.Verb == view.Ranks && badTable == nil:
		// Someone else's leaderboard stays as they left it.
		r.leaderboard(ctx, table, id.Step, r.privately)
	default:
		r.refuse(ctx, nil, view.ErrUnknownButton)
	}
}

func (r request) tapped(ctx context.Context, tap arena.Tap, game *store.Game, err error, answer arena.Answer) {
	if errors.Is(err, arena.ErrNoGame) {
		err = view.ErrUnknownButton
	}
	r.show(ctx, game, err, answer)
	if err != nil && game != nil && game.Match.Step != tap.Step {
		r.warn(ctx, "refreshing an old board", r.arena.Refresh(ctx, r.who, tap))
	}
}

func (r request) menu(ctx context.Context, id view.ButtonID) {
	game, err := r.arena.Game(ctx, r.who, id.Game)
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	switch seat, playing := game.Seat(r.who.User); {
	case !game.Live():
		r.refuse(ctx, game, match.ErrOver)
	case !playing:
		r.refuse(ctx, game, arena.ErrSpectator)
	case id.Verb == view.AskResign:
		r.privately(ctx, r.reader.AskResign(game))
	default:
		r.privately(ctx, r.reader.Menu(game, seat))
	}
}

func (r request) choose(ctx context.Context, id store.GameID, action match.Action) {
	game, err := r.arena.Choose(ctx, r.who, id, action)
	if err == nil {
		r.rewrite(ctx, r.reader.Chosen(game, action.Kind))
	}
	r.show(ctx, game, err, nil)
}
