package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/analyst"
	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// reviewPage is one screen of a review. It shows a whole turn, and explains one of its moves.
type reviewPage struct {
	Reviewed
	turns []analyst.Turn
	// turn is an index of turns, and index one of the moves.
	turn, index int
	// hidden keeps the better choices back, since the reader may want to find them.
	hidden bool
}

// pageAt explains the move at index if it is a mistake. Otherwise it explains its turn's
// first mistake, or else its turn's last move.
func pageAt(game Reviewed, index int) reviewPage {
	page := reviewPage{Reviewed: game, turns: analyst.Turns(game.Review)}
	page.turn = analyst.TurnOf(page.turns, index)
	turn := page.turns[page.turn]
	page.index = min(index, turn.Last)
	if !page.move().Mistake() {
		page.index = turn.First
		for page.index < turn.Last && !page.move().Mistake() {
			page.index++
		}
	}
	page.hidden = page.canRetry() && game.mayBeReaders(page.move().Seat)
	return page
}

func (page reviewPage) move() review.Move { return page.Moves[page.index] }

func (page reviewPage) turnMoves() []review.Move {
	return page.Moves[page.turns[page.turn].First : page.turns[page.turn].Last+1]
}

// canRetry leaves out a missed call or steal, which leaves nothing to find once it is named.
func (page reviewPage) canRetry() bool {
	move := page.move()
	return move.Mistake() && (move.Kind == review.Placement || move.Kind == review.Gift)
}

// Review is a review's first screen: the turn that decided the game, or else the last one.
func (v View) Review(game Reviewed) discord.Message {
	index, known := game.Deciding()
	if index >= 0 {
		return v.ReviewAt(game, index, false)
	}
	page := pageAt(game, len(game.Moves)-1)
	if !known {
		return v.reviewScreen(page, v.Text("review.searching"), v.judgement(page))
	}
	text := v.judgement(page)
	if stored := game.Stored; stored != nil && !stored.Match.Outcome.ByQuarto() && !page.move().Mistake() {
		text = lines(v.played(page), v.ending(stored, v.about(stored, stored.Match.Outcome.Winner)))
	}
	return v.reviewScreen(page, v.Text("review.undecided"), text)
}

// ReviewAt is the screen of the turn that holds the move at index, or of the last one.
// It shows what was better than the reader's own mistake only if they asked for the solution.
func (v View) ReviewAt(game Reviewed, index int, solution bool) discord.Message {
	page, legend := pageAt(game, index), v.Text("review.chart")
	page.hidden = page.hidden && !solution
	if deciding, _ := game.Deciding(); deciding == page.index {
		legend = "**" + v.Text("review.deciding") + "**"
	} else if !game.Done() {
		legend = v.Text("review.chart_pending")
	}
	return v.reviewScreen(page, legend, v.judgement(page))
}

func (v View) reviewScreen(page reviewPage, note, text string) discord.Message {
	scene := page.scene()
	scene.Strip = lighting(v.reviewedStrip(page.Reviewed), page.move())
	scene.Strip.Sides[match.Challenger].Note, scene.Strip.Sides[match.Opponent].Note = "▲", "▼"
	about := []string{v.reviewedName(page.Reviewed), v.Fill("review.turn", i18n.Args{Count: page.turn + 1, Total: len(page.turns)}), note}
	if v.textBoard || (scene.Strip.Sides[0].Icons|scene.Strip.Sides[1].Icons)&render.PersonIcon != 0 {
		// The strip can't tell this reader who is who.
		about = append(about, "▲ "+v.reviewedPlayer(page.Reviewed, match.Challenger), "▼ "+v.reviewedPlayer(page.Reviewed, match.Opponent))
	}
	message := private(lines(small(about...), text), v.turnButtons(page), v.mistakeButtons(page), v.studyButtons(page))
	return v.withDrawing(message, scene, "review.png", func(scene render.Scene) []byte {
		return render.Charted(scene, page.leads(), page.turn)
	})
}

func (v View) turnButtons(page reviewPage) []discordgo.Button {
	to := func(name, label string, turn int) discordgo.Button {
		turn = max(0, min(turn, len(page.turns)-1))
		return discordgo.Button{CustomID: page.reviewID(page.turns[turn].First, name), Label: v.Text(label), Disabled: turn == page.turn}
	}
	return []discordgo.Button{
		to("start", "review.start", 0), to("back", "review.back", page.turn-1),
		to("on", "review.on", page.turn+1), to("end", "review.end", len(page.turns)),
	}
}

func (v View) mistakeButtons(page reviewPage) []discordgo.Button {
	to := func(name, label string, direction int) discordgo.Button {
		for index := page.index + direction; index >= 0 && index < len(page.Moves); index += direction {
			if page.Moves[index].Mistake() {
				return discordgo.Button{CustomID: page.reviewID(index, name), Label: v.Text(label)}
			}
		}
		return discordgo.Button{CustomID: page.reviewID(page.index, name), Label: v.Text(label), Disabled: true}
	}
	toEarlier, toLater := "review.earlier_mistake", "review.later_mistake"
	if v.textBoard {
		// The two short labels differ only by their arrows, so a screen reader gets full ones.
		toEarlier, toLater = "text.earlier_mistake", "text.later_mistake"
	}
	deciding, known := page.Deciding()
	middle := discordgo.Button{
		CustomID: page.reviewID(0, button.ToDeciding), Label: v.Text("review.to_deciding"), Disabled: known && (deciding < 0 || deciding == page.index),
	}
	if page.hidden {
		// A phone has no room for a fourth button in the row.
		middle = discordgo.Button{CustomID: page.reviewID(page.index, button.ToSolution), Label: v.Text("puzzle.show")}
	}
	return []discordgo.Button{to("earlier", toEarlier, -1), middle, to("later", toLater, +1)}
}

func (v View) studyButtons(page reviewPage) []discordgo.Button {
	first := discordgo.Button{CustomID: page.retryID(page.index, ""), Label: v.Text("retry.button"), Disabled: !page.canRetry()}
	if page.hidden {
		first.Style = discordgo.PrimaryButton
	} else if !page.Done() && !page.canRetry() {
		first = discordgo.Button{CustomID: page.reviewID(page.index, "again"), Label: v.Text("review.refresh")}
	}
	return []discordgo.Button{first, v.ExploreButton(explore.LineOf(page.Review, page.shown())), {CustomID: page.replayID(), Label: v.Text("replay.post")}}
}

func (v View) reviewButton(game *store.Game) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Review{Game: game.ID}), Label: v.Text("review.button")}
}

// shown is the index of the move after which the board is drawn. That is the turn's
// last, but a missed steal is shown as it was missed.
func (page reviewPage) shown() int {
	if page.move().Kind == review.MissedSteal {
		return page.index
	}
	return page.turns[page.turn].Last
}

// scene is the board, with what was wrong and what was right.
func (page reviewPage) scene() render.Scene {
	move, shown := page.move(), page.Moves[page.shown()]
	scene := sceneAfter(shown)
	if shown.Kind != review.Gift {
		scene.Winning = shown.To.QuartosThrough(shown.Last)
	}
	if !page.canRetry() {
		return scene
	}
	if !page.hidden {
		scene.Good = render.Marks{Cells: move.Verdict.Cells, Pieces: move.Verdict.Pieces}
	}
	if piece, gave := move.To.Hand(); gave {
		scene.Bad.Pieces, scene.Bad.Cells = engine.SetOf(piece), move.To.WinningCells(piece)
	} else {
		scene.Bad.Cells = scene.Last
	}
	return scene
}

// leads says who was ahead after each turn. The challenger is above the chart's line.
func (page reviewPage) leads() []render.Lead {
	leads := slices.Repeat([]render.Lead{render.Unknown}, len(page.turns))
	for i, turn := range page.turns {
		switch move := page.Moves[turn.Last]; {
		case move.Verdict == nil:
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
