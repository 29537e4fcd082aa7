package view

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// gridWidth is the number of buttons in a row of the grid.
const gridWidth = 4

func (v View) boardButtons(game *store.Game) [][]discord.Button {
	var rows [][]discord.Button
	switch game.Match.Phase {
	case match.Placing:
		rows = v.grid(game.Match.Position, func(spot int) string {
			return button.ID(button.MoveIn(game, match.Action{Kind: match.Place, Cell: engine.Cell(spot)}))
		})
	case match.Giving:
		rows = v.grid(game.Match.Position, func(spot int) string {
			return button.ID(button.MoveIn(game, match.Action{Kind: match.Give, Piece: engine.Piece(spot)}))
		})
	case match.Showing:
		rows = slices.Collect(slices.Chunk(v.patternButtons(game), gridWidth))
	default:
	}
	return append(rows, v.controls(game))
}

// grid shows the cells while a piece is in hand, and otherwise the pieces.
func (v View) grid(position engine.Position, id func(spot int) string) [][]discord.Button {
	_, placing := position.Hand()
	buttons := make([]discord.Button, 16)
	for spot := range buttons {
		if placing {
			buttons[spot] = v.cellButton(position, engine.Cell(spot))
		} else {
			buttons[spot] = v.pieceButton(position, engine.Piece(spot))
		}
		buttons[spot].ID = id(spot)
	}
	return slices.Collect(slices.Chunk(buttons, gridWidth))
}

func (v View) cellButton(position engine.Position, cell engine.Cell) discord.Button {
	spot := discord.Button{Label: cell.String()}
	if piece, taken := position.At(cell); taken {
		spot.Disabled, spot.Emoji = true, v.Emojis[piece]
		if spot.Emoji.ID == "" {
			spot.Label += " " + v.PieceName(piece)
		}
	}
	return spot
}

func (v View) pieceButton(position engine.Position, piece engine.Piece) discord.Button {
	spot := discord.Button{Emoji: v.Emojis[piece], Disabled: !position.Pool().Has(piece)}
	if spot.Emoji.ID == "" {
		spot.Label = v.PieceName(piece)
	}
	return spot
}

func (v View) patternButtons(game *store.Game) []discord.Button {
	var buttons []discord.Button
	for _, pattern := range game.Match.Callable() {
		id := button.ID(button.MoveIn(game, match.Action{Kind: match.Show, Pattern: pattern}))
		buttons = append(buttons, discord.Button{ID: id, Label: v.PatternName(pattern), Style: discord.Primary})
	}
	return buttons
}

func (v View) controls(game *store.Game) []discord.Button {
	m := game.Match
	var controls []discord.Button
	if !m.AutoClaims {
		controls = append(controls, v.moveButton(game, match.Call, "button.quarto", discord.Success))
	}
	if m.Phase == match.LastCall {
		controls = append(controls, v.moveButton(game, match.Pass, "button.pass", discord.Grey))
	} else {
		takeBack := v.moveButton(game, match.TakeBack, "button.take_back", discord.Grey)
		takeBack.Disabled = !m.CanTakeBack()
		controls = append(controls, takeBack)
	}
	controls = append(controls, discord.Button{ID: button.ID(button.More(button.On(game))), Label: v.Text("button.more")})
	if m.Offering != [2]bool{} {
		controls = append(controls, v.moveButton(game, match.AcceptDraw, "button.accept_draw", discord.Primary))
	}
	return controls
}

func (v View) moveButton(game *store.Game, kind match.Kind, label string, style discord.Style) discord.Button {
	return discord.Button{ID: button.ID(button.MoveIn(game, match.Action{Kind: kind})), Label: v.Text(label), Style: style}
}
