// Package view turns state into messages. It is pure.
package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// View writes messages in one language.
type View struct {
	i18n.Language
	// BotID is mentioned for the computer's seat.
	BotID string
	// Emojis is indexed by piece. A piece with none is named in words.
	Emojis [16]*discordgo.Emoji
	// HighContrastEmojis takes its place for those who chose high contrast.
	HighContrastEmojis [16]*discordgo.Emoji
	// ReaderName is what the pictures of lessons and puzzles call their reader.
	ReaderName string

	// These are set by [View.For].
	highContrast, textBoard bool
}

// Notice is a private message with the text named id.
func (v View) Notice(id string) discord.Message { return private(v.Text(id)) }

func private(text string, rows ...[]discordgo.Button) discord.Message {
	return discord.Message{Content: text, Rows: rows, Private: true}
}

func (v View) mention(game *store.Game, seat match.Seat) string {
	if seat == match.Opponent && game.Match.Level != match.Human {
		return userMention(store.UserID(v.BotID))
	}
	if game.Players[seat] == store.Forgotten {
		return "*" + v.name("") + "*"
	}
	return userMention(game.Players[seat])
}

// about fills in seat as the player, and the seat across as the other.
func (v View) about(game *store.Game, seat match.Seat) i18n.Args {
	return i18n.Args{Player: v.mention(game, seat), Other: v.mention(game, seat.Other())}
}

// For returns a view whose boards also suit these people.
func (v View) For(people ...store.Comfort) View {
	for _, comfort := range people {
		v.highContrast = v.highContrast || comfort.HighContrast
		v.textBoard = v.textBoard || comfort.TextBoard
	}
	switch {
	case v.textBoard:
		// An emoji is spoken in English at best. Without one, a piece is named in words.
		v.Emojis = [16]*discordgo.Emoji{}
	case v.highContrast:
		v.Emojis = v.HighContrastEmojis
	}
	return v
}
