package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

// ChooseCell is the first of the two taps that put a piece on a board that is being set up.
func (v View) ChooseCell(at button.Explore) discord.Message {
	position := at.Line.Position()
	fill := func(place int) button.Explore {
		return button.Explore{Line: at.Line, Hidden: at.Hidden, Screen: button.ChoosePiece, Spot: place}
	}
	rows := gridOf(func(spot int) discordgo.Button {
		cell := v.cellButton(position, engine.Cell(spot))
		cell.CustomID, cell.Disabled = button.ID(fill(spot)), false
		return cell
	})
	emptied, board := at, at
	emptied.Line, board.Screen = explore.From(engine.Start(position.Rules())), button.SameBoard
	empty, done := v.leadTo(emptied, "setup.clear"), v.leadTo(board, "setup.done")
	empty.Disabled, done.Style = position.Pool().Len() == 16, discordgo.PrimaryButton
	rows = append(rows, []discordgo.Button{done, v.leadTo(fill(explore.Hand), "setup.hand"), empty})
	return v.withBoard(private(lines(small(v.Text("setup.title")), v.Text("setup.choose_cell")), rows...), render.Scene{Position: position})
}

// ChoosePiece is the second tap, which fills the place at.Spot or empties it.
func (v View) ChoosePiece(at button.Explore) discord.Message {
	position, place := at.Line.Position(), at.Spot
	after := func(line explore.Line, spot int) button.Explore {
		return button.Explore{Line: line, Hidden: at.Hidden, Screen: button.ChooseCell, Spot: spot}
	}
	rows := gridOf(func(spot int) discordgo.Button {
		piece := v.pieceButton(position, engine.Piece(spot))
		piece.CustomID = button.ID(after(at.Line.Put(place, engine.Piece(spot)), spot))
		return piece
	})
	emptied := at.Line.Remove(place)
	remove := v.leadTo(after(emptied, plainSpot), "setup.remove")
	remove.Disabled = emptied.Position() == position
	rows = append(rows, []discordgo.Button{v.leadTo(after(at.Line, backSpot), "button.cancel"), remove})

	task, lit := v.Text("setup.choose_hand"), engine.Set[engine.Cell](0)
	if cell := engine.Cell(place); place != explore.Hand {
		task, lit = v.Fill("setup.choose_piece", i18n.Args{Word: cell.String()}), engine.SetOf(cell)
	}
	message := private(lines(small(v.Text("setup.title")), task), rows...)
	return v.withDrawing(message, render.Scene{Position: position}, "board.png", func(scene render.Scene) []byte {
		// Only the picture lights the cell, since words would call it the last move.
		scene.Last = lit
		return render.Board(scene)
	})
}
