package view

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (v View) boardButtons(game *store.Game) [][]discord.Button {
	var grid []discord.Button
	switch game.Match.Phase {
	case match.Placing:
		grid = v.cellButtons(game)
	case match.Giving:
		grid = v.pieceButtons(game)
	case match.Showing:
		grid = v.patternButtons(game)
	default:
	}
	return append(slices.Collect(slices.Chunk(grid, 4)), v.controls(game))
}

func (v View) cellButtons(game *store.Game) []discord.Button {
	var buttons []discord.Button
	for cell := range engine.Cell(16) {
		button := discord.Button{ID: actionButtonID(Move, game, match.Action{Kind: match.Place, Cell: cell}), Label: cell.String()}
		if piece, taken := game.Match.Position.At(cell); taken {
			button.Disabled, button.Emoji = true, v.Emojis[piece]
			if button.Emoji.ID == "" {
				button.Label += " " + v.PieceName(piece)
			}
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func (v View) pieceButtons(game *store.Game) []discord.Button {
	var buttons []discord.Button
	for piece := range engine.Piece(16) {
		button := discord.Button{
			ID:       actionButtonID(Move, game, match.Action{Kind: match.Give, Piece: piece}),
			Emoji:    v.Emojis[piece],
			Disabled: !game.Match.Position.Pool().Has(piece),
		}
		if button.Emoji.ID == "" {
			button.Label = v.PieceName(piece)
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func (v View) patternButtons(game *store.Game) []discord.Button {
	var buttons []discord.Button
	for _, pattern := range game.Match.Callable() {
		id := actionButtonID(Move, game, match.Action{Kind: match.Show, Pattern: pattern})
		buttons = append(buttons, discord.Button{ID: id, Label: v.PatternName(pattern), Style: discord.Primary})
	}
	return buttons
}

func (v View) controls(game *store.Game) []discord.Button {
	m := game.Match
	var controls []discord.Button
	if !m.AutoClaims {
		controls = append(controls, v.move(game, match.Call, "button.quarto", discord.Success))
	}
	if m.Phase == match.LastCall {
		controls = append(controls, v.move(game, match.Pass, "button.pass", discord.Grey))
	} else {
		takeBack := v.move(game, match.TakeBack, "button.take_back", discord.Grey)
		takeBack.Disabled = !m.CanTakeBack()
		controls = append(controls, takeBack)
	}
	controls = append(controls, discord.Button{ID: gameButtonID(More, game), Label: v.Text("button.more")})
	if m.Offering != [2]bool{} {
		controls = append(controls, v.move(game, match.AcceptDraw, "button.accept_draw", discord.Primary))
	}
	return controls
}

func (v View) move(game *store.Game, kind match.Kind, label string, style discord.Style) discord.Button {
	return discord.Button{ID: actionButtonID(Move, game, match.Action{Kind: kind}), Label: v.Text(label), Style: style}
}
