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

// step is one screen of a review. It shows a whole turn, and explains one of its moves.
type step struct {
	Reviewed
	turns []analyst.Turn
	// turn is an index of turns, and index one of the moves.
	turn, index int
	// hidden keeps the better choices back, since the reader may want to find them.
	hidden bool
}

// stepAt explains the move at index if it is a mistake. Otherwise it explains its turn's
// first mistake, or else its turn's last move.
func stepAt(game Reviewed, index int) step {
	s := step{Reviewed: game, turns: analyst.Turns(game.Review)}
	s.turn = analyst.TurnOf(s.turns, index)
	turn := s.turns[s.turn]
	if s.index = min(index, turn.Last); !s.move().Mistake() {
		for s.index = turn.First; s.index < turn.Last && !s.move().Mistake(); {
			s.index++
		}
	}
	s.hidden = s.canRetry() && game.mayBeReaders(s.move().Seat)
	return s
}

func (s step) move() review.Move { return s.Moves[s.index] }

func (s step) turnMoves() []review.Move {
	return s.Moves[s.turns[s.turn].First : s.turns[s.turn].Last+1]
}

// canRetry leaves out a missed call or steal, which leaves nothing to find once it is named.
func (s step) canRetry() bool {
	move := s.move()
	return move.Mistake() && (move.Kind == review.Placement || move.Kind == review.Gift)
}

// Review is a review's first screen: the turn that decided the game, or else the last one.
func (v View) Review(game Reviewed) discord.Message {
	index, known := game.Deciding()
	if index >= 0 {
		return v.ReviewAt(game, index, false)
	}
	s := stepAt(game, len(game.Moves)-1)
	if !known {
		return v.reviewScreen(s, v.Text("review.searching"), v.judgement(s))
	}
	text := v.judgement(s)
	if stored := game.Stored; stored != nil && !stored.Match.Outcome.ByQuarto() && !s.move().Mistake() {
		text = lines(v.played(s), v.ending(stored, v.about(stored, stored.Match.Outcome.Winner)))
	}
	return v.reviewScreen(s, v.Text("review.undecided"), text)
}

// ReviewAt is the screen of the turn that holds the move at index, or of the last one.
// It shows what was better than the reader's own mistake only if they asked for the solution.
func (v View) ReviewAt(game Reviewed, index int, solution bool) discord.Message {
	s, legend := stepAt(game, index), v.Text("review.chart")
	s.hidden = s.hidden && !solution
	if deciding, _ := game.Deciding(); deciding == s.index {
		legend = "**" + v.Text("review.deciding") + "**"
	} else if !game.Done() {
		legend = v.Text("review.chart_pending")
	}
	return v.reviewScreen(s, legend, v.judgement(s))
}

func (v View) reviewScreen(s step, note, text string) discord.Message {
	scene := s.scene()
	scene.Strip = lighting(v.reviewedStrip(s.Reviewed), s.move())
	scene.Strip.Sides[match.Challenger].Note, scene.Strip.Sides[match.Opponent].Note = "▲", "▼"
	about := []string{v.reviewedName(s.Reviewed), v.Fill("review.turn", i18n.Args{Count: s.turn + 1, Total: len(s.turns)}), note}
	if v.textBoard || (scene.Strip.Sides[0].Icons|scene.Strip.Sides[1].Icons)&render.PersonIcon != 0 {
		// The strip can't tell this reader who is who.
		about = append(about, "▲ "+v.reviewedPlayer(s.Reviewed, match.Challenger), "▼ "+v.reviewedPlayer(s.Reviewed, match.Opponent))
	}
	message := private(lines(small(about...), text), v.turnButtons(s), v.mistakeButtons(s), v.studyButtons(s))
	return v.withDrawing(message, scene, "review.png", func(scene render.Scene) []byte {
		return render.Charted(scene, s.leads(), s.turn)
	})
}

func (v View) turnButtons(s step) []discordgo.Button {
	to := func(name, label string, turn int) discordgo.Button {
		turn = max(0, min(turn, len(s.turns)-1))
		return discordgo.Button{CustomID: s.reviewID(s.turns[turn].First, name), Label: v.Text(label), Disabled: turn == s.turn}
	}
	return []discordgo.Button{
		to("start", "review.start", 0), to("back", "review.back", s.turn-1),
		to("on", "review.on", s.turn+1), to("end", "review.end", len(s.turns)),
	}
}

func (v View) mistakeButtons(s step) []discordgo.Button {
	to := func(name, label string, direction int) discordgo.Button {
		for index := s.index + direction; index >= 0 && index < len(s.Moves); index += direction {
			if s.Moves[index].Mistake() {
				return discordgo.Button{CustomID: s.reviewID(index, name), Label: v.Text(label)}
			}
		}
		return discordgo.Button{CustomID: s.reviewID(s.index, name), Label: v.Text(label), Disabled: true}
	}
	toEarlier, toLater := "review.earlier_mistake", "review.later_mistake"
	if v.textBoard {
		// The two short labels differ only by their arrows, so a screen reader gets full ones.
		toEarlier, toLater = "text.earlier_mistake", "text.later_mistake"
	}
	deciding, known := s.Deciding()
	middle := discordgo.Button{
		CustomID: s.reviewID(0, button.ToDeciding), Label: v.Text("review.to_deciding"), Disabled: known && (deciding < 0 || deciding == s.index),
	}
	if s.hidden {
		// A phone has no room for a fourth button in the row.
		middle = discordgo.Button{CustomID: s.reviewID(s.index, button.ToSolution), Label: v.Text("puzzle.show")}
	}
	return []discordgo.Button{to("earlier", toEarlier, -1), middle, to("later", toLater, +1)}
}

func (v View) studyButtons(s step) []discordgo.Button {
	first := discordgo.Button{CustomID: s.retryID(s.index, ""), Label: v.Text("retry.button"), Disabled: !s.canRetry()}
	if s.hidden {
		first.Style = discordgo.PrimaryButton
	} else if !s.Done() && !s.canRetry() {
		first = discordgo.Button{CustomID: s.reviewID(s.index, "again"), Label: v.Text("review.refresh")}
	}
	return []discordgo.Button{first, v.ExploreButton(explore.LineOf(s.Review, s.shown())), {CustomID: s.replayID(), Label: v.Text("replay.post")}}
}

func (v View) reviewButton(game *store.Game) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Review{Game: game.ID}), Label: v.Text("review.button")}
}

// shown is the index of the move after which the board is drawn. That is the turn's
// last, but a missed steal is shown as it was missed.
func (s step) shown() int {
	if s.move().Kind == review.MissedSteal {
		return s.index
	}
	return s.turns[s.turn].Last
}

// scene is the board, with what was wrong and what was right.
func (s step) scene() render.Scene {
	move, shown := s.move(), s.Moves[s.shown()]
	scene := sceneAfter(shown)
	if shown.Kind != review.Gift {
		scene.Winning = shown.To.QuartosThrough(shown.Last)
	}
	if !s.canRetry() {
		return scene
	}
	if !s.hidden {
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
func (s step) leads() []render.Lead {
	leads := slices.Repeat([]render.Lead{render.Unknown}, len(s.turns))
	for i, turn := range s.turns {
		switch move := s.Moves[turn.Last]; {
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
