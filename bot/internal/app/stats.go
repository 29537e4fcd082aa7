package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/store"
)

// subject returns the person that a command names, or else the asker.
func (r request) subject() (store.UserID, string) {
	if user, named := r.Options.User("player"); named && r.GuildID != "" {
		return store.UserID(user.ID), user.Name
	}
	return r.who.User, r.who.Name
}

func (r request) stats(ctx context.Context, answer func(context.Context, discord.Message)) {
	user, name := r.subject()
	stats, err := r.arena.Stats(ctx, r.who, user)
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	stats.Player.Name = name
	answer(ctx, r.reader.Stats(stats, r.who))
}

// history takes name for someone who has never played here.
func (r request) history(ctx context.Context, user store.UserID, name string, page int) {
	history, err := r.arena.History(ctx, r.who, user, page, view.HistoryPage)
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	if name != "" {
		history.Player.Name = name
	}
	r.privately(ctx, r.reader.History(history))
}

func (r request) games(ctx context.Context, page int) {
	games, err := r.arena.LiveGames(ctx, r.who)
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	r.privately(ctx, r.reader.Games(games, page))
}

func (r request) leaderboard(ctx context.Context, table arena.Listing, page int, answer func(context.Context, discord.Message)) {
	board, err := r.arena.Leaderboard(ctx, r.who, table, page)
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	answer(ctx, r.reader.Leaderboard(board, r.who))
}
