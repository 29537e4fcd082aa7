package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/render"
)

// Retry is a try at the move at index of a review.
func (v View) Retry(game Reviewed, index int, retry puzzle.Retry) discord.Message {
	tried := try{retry.Position, retry.Turns, retry.Verdict, retry.Misplaced}
	again := discordgo.Button{CustomID: game.retryID(index, ""), Label: v.Text("puzzle.again"), Style: discordgo.PrimaryButton}
	solution := discordgo.Button{CustomID: game.reviewID(index, button.ToSolution), Label: v.Text("puzzle.show")}
	back := discordgo.Button{CustomID: game.reviewID(index, "return"), Label: v.Text("retry.back")}

	goal, kept := "retry.hold_draw", "retry.held_draw"
	if retry.Goal == solver.Win {
		goal, kept = "retry.find_win", "retry.kept_win"
	}
	var message discord.Message
	var icons render.Icons
	switch retry.Verdict {
	case puzzle.Playing:
		again.Label, again.Style, again.Disabled = v.Text("button.take_back"), discordgo.SecondaryButton, retry.Spots == ""
		grid := v.grid(retry.Position, func(spot int) string { return game.retryID(index, retry.After(spot)) })
		message = private(lines("**"+v.Text(goal)+"**", v.task(retry.Position, retry.AtOnce)), append(grid, []discordgo.Button{again, solution, back})...)
		icons = moveIcon(retry.Position)
	case puzzle.Solved:
		text := v.Text(kept)
		if retry.AtOnce {
			text = v.tryVerdict(tried)
		}
		back.CustomID, back.Style = solution.CustomID, discordgo.PrimaryButton
		message, icons = private(text, []discordgo.Button{back}), render.WinIcon
	default:
		message = private(lines(v.tryVerdict(tried), v.blame(tried)), []discordgo.Button{again, solution, back})
	}
	scene := tried.scene()
	scene.Strip = v.practiceStrip(icons, 1, 1)
	return v.withBoard(message, scene)
}
