package view

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/lobby"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Lobby is a private page of what is being played around a channel. canAlert says
// that the bot can ping people there.
func (v View) Lobby(page lobby.Page, asker store.UserID, canAlert bool) discord.Message {
	content := []string{v.Text("lobby.title")}
	var watch []discordgo.Button
	for _, game := range page.Games {
		content = append(content, v.lobbyRow(game, asker))
		if _, own := game.Game.Seat(asker); !own && game.Match.Playing() {
			label := v.Fill("lobby.watch", i18n.Args{Count: int(game.ID)})
			watch = append(watch, discordgo.Button{CustomID: button.ID(button.Watch{Game: game.ID}), Label: label})
		}
	}
	if len(page.Games) == 0 {
		content = append(content, v.Text("lobby.empty"))
	}
	actions := []discordgo.Button{{CustomID: button.ID(button.ChallengeAnyone{}), Label: v.Text("lobby.play"), Style: discordgo.PrimaryButton}}
	switch {
	case canAlert && page.Alerted:
		content, actions = append(content, small(v.Text("lobby.alerted"))), append(actions, v.alertButton(button.AlertsOff, "lobby.stop"))
	case canAlert:
		actions = append(actions, v.alertButton(button.AlertsOn, "lobby.notify"))
	}
	pages := v.pager(page.Number, page.More, func(page int) string { return button.ID(button.Lobby{Page: page}) })
	// Three such labels to a row fit a phone.
	return private(lines(content...), watch[:min(3, len(watch))], watch[min(3, len(watch)):], pages, actions)
}

func (v View) lobbyRow(game games.Listed, asker store.UserID) string {
	players := v.about(game.Game, match.Challenger)
	text := v.Fill("board.players", players)
	if openToAnyone(game.Game) {
		text = v.Fill("lobby.open", players)
	}
	if seat, own := game.Game.Seat(asker); own && seat == game.Match.Mover {
		text = "🟢 " + text
	}
	return fmt.Sprintf("[#%d](%s) %s · %s", game.ID, linkTo(game.Game), text, v.Text(paceTexts[game.Match.Pace()].name))
}

func (v View) alertButton(choice button.AlertChoice, label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Alert{Choice: choice}), Label: v.Text(label)}
}

// Watching is a spectator's private board, which they can bring up to date.
func (v View) Watching(game *store.Game) discord.Message {
	message := v.Watched(game)
	buttons := []discordgo.Button{{CustomID: button.ID(button.Lobby{}), Label: v.Text("lobby.back")}}
	if game.Live() {
		buttons = append(buttons, discordgo.Button{CustomID: button.ID(button.Watch{Game: game.ID}), Label: v.Text("lobby.refresh"), Style: discordgo.PrimaryButton})
	}
	message.Rows = [][]discordgo.Button{buttons}
	return message
}

// Alert pings the people who asked to hear of an open challenge.
func (v View) Alert(game *store.Game, users []store.UserID) discord.Message {
	message := discord.Message{Rows: [][]discordgo.Button{{v.alertButton(button.AlertsOff, "lobby.stop")}}}
	var mentions []string
	for _, user := range users {
		mentions, message.Ping = append(mentions, userMention(user)), append(message.Ping, string(user))
	}
	message.Content = v.Fill("lobby.alert", i18n.Args{Other: strings.Join(mentions, " "), Word: linkTo(game)})
	return message
}

// OfferThread offers someone whose seat is taken a thread for a second game.
func (v View) OfferThread(play button.InThread) discord.Message {
	return private(v.Text("thread.offer"), []discordgo.Button{{CustomID: button.ID(play), Label: v.Text("thread.play"), Style: discordgo.PrimaryButton}})
}
