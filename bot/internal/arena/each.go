package arena

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/store"
)

// lister picks the games that a use case is about.
type lister func(*store.Tx) ([]store.GameID, error)

func liveIn(channel store.ChannelID) lister {
	return func(tx *store.Tx) ([]store.GameID, error) { return tx.LiveGames(channel) }
}

func liveAnywhere(user store.UserID) lister {
	return func(tx *store.Tx) ([]store.GameID, error) { return tx.LiveGamesAnywhere(user) }
}

func (a *Arena) ids(ctx context.Context, list lister) (ids []store.GameID, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) (err error) {
		ids, err = list(tx)
		return err
	})
	return ids, err
}

// updateEach changes each game in a transaction of its own.
func (a *Arena) updateEach(ctx context.Context, list lister, edit func(*change) error) error {
	ids, err := a.ids(ctx, list)
	for _, id := range ids {
		_, editErr := a.update(ctx, byID(id), edit)
		err = errors.Join(err, ignoring(editErr, errUnchanged))
	}
	return err
}
