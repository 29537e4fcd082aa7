package commands

import (
	"cmp"
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/store"
)

// subject returns the person that a command names, or else the asker.
func (r request) subject() (store.UserID, string) {
	if user, named := r.Options.User("player"); named && r.who.Server != "" {
		return store.UserID(user.ID), user.Name
	}
	return r.who.User, r.who.Name
}

// stats lets people show their own card, but not somebody else's, nor one that counts
// their games in other people's DMs.
func (r request) stats(ctx context.Context) error {
	if user, _ := r.subject(); user != r.who.User || r.who.TokenOnly {
		return r.showStats(ctx, r.privately)
	}
	return r.showStats(ctx, r.reply)
}

func (r request) tapStats(ctx context.Context, _ button.Stats) error {
	return r.showStats(ctx, r.privately)
}

func (r request) showStats(ctx context.Context, answer answerer) error {
	user, name := r.subject()
	named, _ := r.Options.User("player")
	stats, err := r.Standings.Stats(ctx, r.who, cmp.Or(store.UserID(named.ID), user))
	if err != nil {
		return err
	}
	stats.Player.Name = name
	if r.who.Server == "" {
		stats.Rival = named.Name
	}
	return answer(ctx, r.reader.Stats(stats, r.who))
}
