package view

import (
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Announcement is the one line that a game with a thread has in its channel.
func (v View) Announcement(game *store.Game) discord.Message {
	players := v.about(game, match.Challenger)
	switch {
	case game.Live() && openToAnyone(game):
		return discord.Message{Content: v.Fill("thread.open", players)}
	case game.Live():
		return discord.Message{Content: v.Fill("thread.starter", players)}
	case !game.Match.Started():
		return v.challenge(game)
	}
	players.Word, _, _ = strings.Cut(v.result(game), "\n")
	return discord.Message{Content: v.Fill("thread.over", players)}
}

// maxNameInThread keeps a thread's name within Discord's 100 characters, even if
// each one counts twice, and leaves both players in sight in a list of threads.
const maxNameInThread = 16

// ThreadName names the players. opponent is empty if no person's name is known.
func (v View) ThreadName(game *store.Game, challenger, opponent string) string {
	args := i18n.Args{Player: shortName(challenger), Other: shortName(opponent)}
	if game.Match.Level != match.Human {
		args.Other = v.withLevel("review.the_bot", game.Match.Level)
	}
	players := args.Player
	if args.Other != "" {
		players = v.Fill("board.players", args)
	}
	return players + " · " + v.PlainThreadName(game)
}

// PairedThreadName names the players of a tournament's game, unless one is hidden.
func (v View) PairedThreadName(game *store.Game) string {
	if game.Names[match.Challenger] == "" || game.Names[match.Opponent] == "" {
		return v.PlainThreadName(game)
	}
	return v.ThreadName(game, game.Names[match.Challenger], game.Names[match.Opponent])
}

// PlainThreadName holds no words of a user's.
func (v View) PlainThreadName(game *store.Game) string {
	return v.Fill("thread.name", i18n.Args{Count: int(game.ID)})
}

func shortName(name string) string { return discord.Isolate(shortened(name, maxNameInThread)) }

// InThread answers a command that acted on a game in one of the channel's threads.
func (v View) InThread(game *store.Game) discord.Message {
	return private(v.Fill("thread.done", i18n.Args{Word: channelMention(game.Channel)}))
}

// ToThreads leads someone from a channel to the threads of it where they have games.
func (v View) ToThreads(threads []store.ChannelID) discord.Message {
	return private(v.Fill("thread.yours", i18n.Args{Word: v.channels(threads)}))
}
