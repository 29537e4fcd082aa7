package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// lines joins the lines that aren't empty.
func lines(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(line string) bool { return line == "" }), "\n")
}

func small(parts ...string) string { return "-# " + strings.Join(parts, " · ") }

// countdown is a time that each reader's client keeps up to date.
func countdown(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func userMention(user store.UserID) string { return "<@" + string(user) + ">" }

func channelMention(channel store.ChannelID) string { return "<#" + string(channel) + ">" }

// roleMention names a role. The mention of @everyone would show two at signs.
func roleMention(server store.ServerID, role store.RoleID) string {
	if string(role) == string(server) {
		return "@everyone"
	}
	return "<@&" + string(role) + ">"
}

func (v View) channels(channels []store.ChannelID) string {
	var mentions []string
	for _, channel := range channels {
		mentions = append(mentions, channelMention(channel))
	}
	return v.List(mentions)
}

// maxEcho is how much of a player's own text a refusal repeats.
const maxEcho = 40

func echo(typed string) string { return discord.Escape(shortened(typed, maxEcho)) }

func shortened(text string, limit int) string {
	if letters := []rune(text); len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return text
}

// name is a stored name as plain text.
func (v View) name(stored string) string {
	return cmp.Or(discord.Escape(stored), v.Text("history.unknown"))
}
