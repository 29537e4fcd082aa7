package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/store"
)

// ExploreMenu is behind the analysis board's More.
func (v View) ExploreMenu(at button.Explore) discord.Message {
	board, setUp := at, at
	board.Screen, setUp.Screen = button.SameBoard, button.ChooseCell
	// The button holds the position without its moves, so that its id still fits inside that
	// of the question about dropping a game.
	play := button.PlayFrom{Line: explore.From(at.Line.Position())}
	return v.withBoard(private(lines(v.Text("explore.menu"), small(notation(at.Line))),
		[]discordgo.Button{
			{CustomID: button.ID(play), Label: v.Text("explore.play"), Disabled: at.Line.Over()},
			{CustomID: button.ID(button.Share{Line: at.Line}), Label: v.Text("explore.share")},
		},
		[]discordgo.Button{v.leadTo(board, "explore.close"), v.leadTo(setUp, "explore.set_up")},
	), v.lineScene(at.Line))
}

// Shared is the public post of a line's position. It gives no value away.
func (v View) Shared(line explore.Line, by store.UserID) discord.Message {
	open := v.ExploreButton(line)
	open.Style = discordgo.PrimaryButton
	about := small(slices.Concat(v.lineConditions(line), []string{notation(line)})...)
	return v.withBoard(discord.Message{
		Content: lines(v.Fill("explore.shared", i18n.Args{Player: userMention(by)}), v.lineTask(line), about),
		Rows:    [][]discordgo.Button{{open}},
	}, v.lineScene(line))
}

func notation(line explore.Line) string { return "`" + line.Position().String() + "`" }
