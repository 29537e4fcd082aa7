// Package restore finds out, at a start, whether the database has gone back in time.
//
// The bot's own backups carry a mark. A plain copy, an export or a dump of
// PostgreSQL has none, and looks like an outage. But a move is stored before it is
// shown, so a board that is ahead of its game proves that moves were lost.
package restore

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// compared is how many games a start compares with their boards, at a request each.
	compared = 20
	// skippedNumbers is how far the numbers of games and tournaments jump after a restore. If a
	// number that was given out since the copy were given again, the buttons of the lost record
	// would act on the new one.
	skippedNumbers = 1000
)

// Detector is what a start needs to notice a restore.
type Detector struct {
	Store   *store.Store
	Games   *games.Service
	Discord *discord.Client
	Logger  *slog.Logger
	// Started is when the process connected.
	Started time.Time
}

// Run looks after the live games if the database was restored. No deadline may be
// judged, and no board painted, until it has succeeded.
func (d Detector) Run(ctx context.Context) error {
	var marked bool
	err := d.Store.View(ctx, func(tx *store.Tx) (err error) {
		marked, err = tx.Restored()
		return err
	})
	if err != nil {
		return err
	}
	if !marked {
		if ahead, err := d.discordIsAhead(ctx); err != nil || !ahead {
			return err
		}
		// The boards that gave the restore away are about to be replaced. The mark lets a
		// process that crashes meanwhile finish the work at its next start.
		if err := d.Store.Update(ctx, func(tx *store.Tx) error { return tx.SetRestored(true) }); err != nil {
			return err
		}
	}
	d.Logger.InfoContext(ctx, "the database was restored from a copy; its live games wait for both their players, and game numbers jump ahead")
	if err := d.overlookDamage(ctx, d.Games.AfterRestore(ctx, d.Started)); err != nil {
		return err
	}
	return d.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.SkipIDs(skippedNumbers); err != nil {
			return err
		}
		return tx.SetRestored(false)
	})
}

// overlookDamage logs a failure that trying again won't cure, and returns nil for it.
// Otherwise one damaged game would keep the tasks of all the others from starting.
func (d Detector) overlookDamage(ctx context.Context, err error) error {
	lasting := errors.Is(err, store.ErrUnreadable) || errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer)
	if !lasting || errors.Is(err, store.ErrUnwritable) || errors.Is(err, store.ErrBusy) {
		return err
	}
	d.Logger.WarnContext(ctx, "reading the live games failed", "error", err)
	return nil
}

func (d Detector) discordIsAhead(ctx context.Context) (bool, error) {
	newest, err := d.Games.Newest(ctx, compared)
	if err := d.overlookDamage(ctx, err); err != nil {
		return false, err
	}
	var ahead atomic.Bool
	var requests sync.WaitGroup
	for _, game := range newest {
		requests.Go(func() {
			found, err := d.boardIsAhead(ctx, game)
			if found {
				ahead.Store(true)
			} else if err != nil && ctx.Err() == nil {
				d.Logger.InfoContext(ctx, "a game could not be compared with its board", "game", game.ID, "error", err)
			}
		})
	}
	requests.Wait()
	return ahead.Load(), ctx.Err()
}

func (d Detector) boardIsAhead(ctx context.Context, before *store.Game) (bool, error) {
	board, err := strconv.ParseUint(string(before.Board.Message), 10, 64)
	if err != nil {
		return false, err
	}
	channel := discord.Channel{ServerID: string(before.Server), ID: string(before.Channel)}
	messages, err := d.Discord.MessagesAfter(ctx, channel, strconv.FormatUint(board-1, 10))
	if err != nil {
		return false, err
	}
	// People may have played meanwhile, so the game is read after its boards.
	game, err := d.Games.Game(ctx, games.Person{Channel: before.Channel}, before.ID)
	if err != nil {
		return false, err
	}
	boardIsGone := game.Board.Message == before.Board.Message
	for _, message := range messages {
		boardIsGone = boardIsGone && message.ID != string(game.Board.Message)
		if slices.ContainsFunc(message.Buttons, func(id string) bool {
			shown, onBoard := button.Shown(id)
			return onBoard && shown.Game == game.ID && shown.Step > game.Match.Step
		}) {
			return true, nil
		}
	}
	// In a busy channel, the board that replaced it may be beyond what was read.
	return boardIsGone && len(messages) == discord.MaxListed, nil
}
