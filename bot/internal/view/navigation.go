package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/store"
)

// pager returns the buttons that lead to the pages beside one, if it isn't the only one.
func (v View) pager(page int, more bool, id func(page int) string) []discordgo.Button {
	if page == 0 && !more {
		return nil
	}
	return []discordgo.Button{
		{CustomID: id(max(0, page-1)), Label: v.Text("button.previous"), Disabled: page == 0},
		{CustomID: id(page + 1), Label: v.Text("button.next"), Disabled: !more},
	}
}

// linkTo returns the address of a game's board.
func linkTo(game *store.Game) string {
	return messageLink(game.PlayedIn(), game.Channel, game.Board.Message)
}

func messageLink(server store.ServerID, channel store.ChannelID, message store.MessageID) string {
	return fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(server, "@me"), channel, message)
}

// rowsOfThree lays buttons out for a phone, where four labels to a row would break.
func rowsOfThree(buttons []discordgo.Button) [][]discordgo.Button {
	return slices.Collect(slices.Chunk(buttons, 3))
}
