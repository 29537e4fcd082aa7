package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/render"
)

// valueLooks is how a move's button shows its result. The words are for screen readers.
var valueLooks = map[solver.Result]struct {
	style discordgo.ButtonStyle
	words string
}{
	solver.Win:  {discordgo.SuccessButton, "explore.move_wins"},
	solver.Draw: {discordgo.SecondaryButton, "explore.move_draws"},
	solver.Loss: {discordgo.DangerButton, "explore.move_loses"},
}

// Discord refuses two buttons with one id, and a control can lead to the same screen as a
// move. So controls carry these numbers, which no spot of the grid has.
const (
	backSpot = explore.Hand + 1 + iota
	bestSpot
	plainSpot
)

// ExploreButton opens the analysis board at the end of a line, in a new private message.
func (v View) ExploreButton(line explore.Line) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.Explore{Line: line, Screen: button.NewBoard}), Label: v.Text("explore.button")}
}

// Explore is the analysis board. Its text keeps three lines, so that the grid stays still.
// The outlook comes last, since a small phone shows only the line above the picture.
func (v View) Explore(at button.Explore, known explore.Values) discord.Message {
	at.Screen, at.Spot = button.SameBoard, plainSpot
	scene, legend := v.lineScene(at.Line), []string{v.Text("explore.both_sides")}
	if !at.Hidden && !at.Line.Over() {
		scene.Values, legend = valueMarks(scene.Position, known), append(legend, v.Text("explore.legend"))
	}
	text := lines(small(append(legend, v.lineConditions(at.Line)...)...), v.lineTask(at.Line), v.outlook(at, known))
	return v.withBoard(private(text, append(v.valuedGrid(at, known), v.exploreControls(at, known))...), scene)
}

// moverIn is 0 for the player who gives the first piece of a game, and 1 for the other.
func moverIn(position engine.Position) match.Seat { return match.Seat(position.Pool().Len() % 2) }

func (v View) sideName(seat match.Seat) string {
	return v.Fill("explore.player", i18n.Args{Count: int(seat) + 1})
}

func (v View) lineScene(line explore.Line) render.Scene {
	scene := render.Scene{Position: line.Position(), Last: line.Last()}
	for seat := range scene.Strip.Sides {
		scene.Strip.Sides[seat].Name = v.forLettering().sideName(match.Seat(seat))
	}
	switch mover := &scene.Strip.Sides[moverIn(scene.Position)]; {
	case !line.Over():
		mover.Lit, mover.Icons = true, moveIcon(scene.Position)
	case len(line.Quartos()) > 0:
		mover.Lit, mover.Icons, scene.Winning = true, render.WinIcon, line.Quartos()
	}
	return scene
}

// lineConditions lists the variants, and a Quarto that no longer counts.
func (v View) lineConditions(line explore.Line) []string {
	position := line.Position()
	conditions := v.variantsIn(briefVariants, match.Setup{Rules: position.Rules()})
	for pattern := range position.Rules().Patterns() {
		if wins := line.Over() && slices.Contains(line.Quartos(), pattern); position.Shared(pattern) != 0 && !wins {
			return append(conditions, v.Fill("explore.dead", i18n.Args{Pattern: pattern.String()}))
		}
	}
	return conditions
}

// outlook says who wins, and in how many of their own turns.
func (v View) outlook(at button.Explore, known explore.Values) string {
	winner, result := moverIn(at.Line.Position()), solver.Loss
	for _, move := range known.Moves {
		result = max(result, move.Result)
	}
	switch {
	case at.Line.Over() && len(at.Line.Quartos()) > 0:
		return v.Fill("explore.won", i18n.Args{Player: v.sideName(winner)})
	case at.Line.Over():
		return v.Text("explore.drawn")
	case at.Hidden:
		return v.Text("explore.hidden")
	case known.Moves == nil && known.GaveUp:
		return v.Text("explore.busy")
	case known.Moves == nil:
		return v.Text("explore.pending")
	case result == solver.Draw:
		return v.Text("explore.draw")
	case result == solver.Loss:
		winner = winner.Other()
	}
	args := i18n.Args{Player: v.sideName(winner)}
	if known.Best == nil {
		return v.Fill("explore.wins", args)
	}
	args.Count = (known.Best.Placements + 1) / 2
	return v.Fill("explore.wins_in", args)
}

func (v View) lineTask(line explore.Line) string {
	position := line.Position()
	hand, holding := position.Hand()
	args := i18n.Args{Player: v.sideName(moverIn(position)), Piece: v.pieceInBrief(hand)}
	switch {
	case line.Over() && len(line.Quartos()) > 0:
		return v.Fill("explore.quarto", v.aboutQuarto(position, line.Quartos()))
	case line.Over():
		return v.Text("explore.full")
	case holding:
		return v.Fill("explore.place", args)
	default:
		return v.Fill("explore.give", args)
	}
}

func valueMarks(position engine.Position, known explore.Values) (values render.Values) {
	_, placing := position.Hand()
	switch {
	case known.Moves != nil:
	case placing:
		values.Unknown.Cells = position.Free()
	default:
		values.Unknown.Pieces = position.Pool()
	}
	marks := map[solver.Result]*render.Marks{solver.Win: &values.Wins, solver.Draw: &values.Draws, solver.Loss: &values.Losses}
	for _, move := range known.Moves {
		if placing {
			marks[move.Result].Cells |= engine.SetOf(move.Cell)
		} else {
			marks[move.Result].Pieces |= engine.SetOf(move.Piece)
		}
	}
	return values
}

func (v View) valuedGrid(at button.Explore, known explore.Values) [][]discordgo.Button {
	position, over := at.Line.Position(), at.Line.Over()
	return gridOf(func(spot int) discordgo.Button {
		choice, to := v.spotButton(position, spot), at
		to.Line, _ = at.Line.Play(spot)
		to.Spot = spot
		choice.CustomID, choice.Disabled = button.ID(to), choice.Disabled || over
		if choice.Disabled || at.Hidden {
			return choice
		}
		// Grey would read as a draw.
		choice.Style = discordgo.PrimaryButton
		if result, found := known.Of(position, spot); found {
			choice.Style = valueLooks[result].style
			if v.textBoard {
				choice.Label = v.Fill(valueLooks[result].words, i18n.Args{Word: choice.Label})
			}
		}
		return choice
	})
}

func (v View) exploreControls(at button.Explore, known explore.Values) []discordgo.Button {
	back, best, toggled, menu := at, at, at, at
	var canGoBack bool
	back.Line, canGoBack = at.Line.Back()
	back.Spot, best.Spot, toggled.Hidden, menu.Screen = backSpot, bestSpot, !at.Hidden, button.ExploreMenu
	bestLabel, toggleLabel := "explore.best", "explore.hide"
	if spot, found := known.BestSpot(); found {
		best.Line, _ = at.Line.Play(spot)
	} else if known.GaveUp {
		bestLabel = "explore.again"
	}
	if at.Hidden {
		toggleLabel = "explore.show"
	}
	controls := []discordgo.Button{v.leadTo(back, "explore.back"), v.leadTo(best, bestLabel), v.leadTo(toggled, toggleLabel), v.leadTo(menu, "button.more")}
	controls[0].Disabled, controls[1].Disabled = !canGoBack, known.Best == nil && !known.GaveUp
	return controls
}

func (v View) leadTo(screen button.Explore, label string) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(screen), Label: v.Text(label)}
}
