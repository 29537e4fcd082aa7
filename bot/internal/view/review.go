package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// Review is a review's first screen: the move that decided the game, or else
// the last one.
func (v View) Review(game *store.Game, r review.Review) discord.Message {
	index, known := r.Deciding()
	if index >= 0 {
		return v.ReviewAt(game, r, index)
	}
	note := v.Text("review.searching")
	if known {
		note = v.Text("review.undecided")
		if outcome := game.Match.Outcome; !outcome.ByQuarto() {
			note += " " + v.ending(game, v.about(game, outcome.Winner))
		}
	}
	return v.reviewScreen(game, r, len(r.Moves)-1, note)
}

// ReviewAt is the screen of the move at index, or of the last one.
func (v View) ReviewAt(game *store.Game, r review.Review, index int) discord.Message {
	legend := v.Text("review.chart")
	if !r.Done() {
		legend += " · " + v.Text("review.chart_pending")
	}
	return v.reviewScreen(game, r, min(index, len(r.Moves)-1), legend)
}

func (v View) reviewScreen(game *store.Game, r review.Review, index int, note string) discord.Message {
	move, title := r.Moves[index], "review.turn"
	if deciding, _ := r.Deciding(); deciding == index {
		title = "review.deciding_turn"
	}
	heading := "**" + v.Fill(title, i18n.Args{Count: move.Turn, Total: r.Moves[len(r.Moves)-1].Turn}) + "**"
	scene := judgedScene(move)
	scene.Strip = lighting(namesStrip(game), move)
	scene.Strip.Sides[match.Challenger].Note, scene.Strip.Sides[match.Opponent].Note = "▲", "▼"
	about := []string{heading, v.withCaveats(v.gameNumber(game), game), note}
	if v.textBoard || (scene.Strip.Sides[0].Icons|scene.Strip.Sides[1].Icons)&render.PersonIcon != 0 {
		// The strip can't tell this reader who is who.
		about = append(about, "▲ "+v.mention(game, match.Challenger), "▼ "+v.mention(game, match.Opponent))
	}
	text := lines(small(about...), v.judgement(game, move))
	return v.withDrawing(private(text, v.reviewButtons(game, r, index)...), scene, "review.png", func(scene render.Scene) []byte {
		return render.Charted(scene, leads(r), index)
	})
}

func (v View) reviewButtons(game *store.Game, r review.Review, index int) [][]discordgo.Button {
	to := func(name, label string, target int) discordgo.Button {
		return discordgo.Button{
			CustomID: button.ID(button.Review{Game: game.ID, Move: max(target, 0), To: name}),
			Label:    v.Text(label), Disabled: target < 0 || target >= len(r.Moves),
		}
	}
	earlier, later := index-1, index+1
	for earlier >= 0 && !r.Moves[earlier].Mistake() {
		earlier--
	}
	for later < len(r.Moves) && !r.Moves[later].Mistake() {
		later++
	}
	toEarlier, toLater := "review.earlier_mistake", "review.later_mistake"
	if v.textBoard {
		// The two short labels differ only by their arrows, so a screen reader gets full ones.
		toEarlier, toLater = "text.earlier_mistake", "text.later_mistake"
	}
	deciding, known := r.Deciding()
	home := to(button.ToDeciding, "review.to_deciding", 0)
	home.Disabled = known && (deciding < 0 || deciding == index)
	last := []discordgo.Button{home, v.replayButton(game, "replay.post")}
	if !r.Done() {
		last = slices.Insert(last, 0, to("again", "review.refresh", index))
	}
	return [][]discordgo.Button{
		{
			to("earlier", toEarlier, earlier), to("back", "review.back", index-1),
			to("on", "review.on", index+1), to("later", toLater, later),
		},
		last,
	}
}

func (v View) reviewButton(game *store.Game) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Review{Game: game.ID}), Label: v.Text("review.button")}
}

// judgedScene is the board after a move, with what was wrong and what was right.
func judgedScene(move review.Move) render.Scene {
	scene := sceneAfter(move)
	if move.Kind != review.Gift {
		scene.Winning = move.To.QuartosThrough(move.Last)
	}
	if !move.Mistake() {
		return scene
	}
	scene.Good = render.Marks{Cells: move.Verdict.Cells, Pieces: move.Verdict.Pieces}
	switch piece, _ := move.To.Hand(); move.Kind {
	case review.Gift:
		scene.Bad.Pieces, scene.Bad.Cells = engine.SetOf(piece), move.To.WinningCells(piece)
	case review.Placement:
		scene.Bad.Cells = scene.Last
	default:
	}
	return scene
}

// leads says who was ahead after each move. The challenger is above the chart's line.
func leads(r review.Review) []render.Lead {
	leads := make([]render.Lead, len(r.Moves))
	for i, move := range r.Moves {
		switch {
		case move.Verdict == nil:
			leads[i] = render.Unknown
		case move.Verdict.After == solver.Draw:
			leads[i] = render.Level
		case (move.Verdict.After == solver.Win) == (move.Seat == match.Challenger):
			leads[i] = render.Above
		default:
			leads[i] = render.Below
		}
	}
	return leads
}
