package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// gridWidth is the number of buttons in a row of the grid.
const gridWidth = 4

func (v View) boardButtons(game *store.Game) [][]discordgo.Button {
	var rows [][]discordgo.Button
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
func (v View) grid(position engine.Position, id func(spot int) string) [][]discordgo.Button {
	return gridOf(func(spot int) discordgo.Button {
		choice := v.spotButton(position, spot)
		choice.CustomID = id(spot)
		return choice
	})
}

func gridOf(at func(spot int) discordgo.Button) [][]discordgo.Button {
	buttons := make([]discordgo.Button, 16)
	for spot := range buttons {
		buttons[spot] = at(spot)
	}
	return slices.Collect(slices.Chunk(buttons, gridWidth))
}

func (v View) spotButton(position engine.Position, spot int) discordgo.Button {
	if _, placing := position.Hand(); placing {
		return v.cellButton(position, engine.Cell(spot))
	}
	return v.pieceButton(position, engine.Piece(spot))
}

func (v View) cellButton(position engine.Position, cell engine.Cell) discordgo.Button {
	spot := discordgo.Button{Label: cell.String()}
	if piece, taken := position.At(cell); taken {
		spot.Disabled, spot.Emoji = true, v.buttonEmoji(piece)
		if spot.Emoji == nil {
			spot.Label += " " + v.PieceName(piece)
		}
	}
	return spot
}

func (v View) pieceButton(position engine.Position, piece engine.Piece) discordgo.Button {
	spot := discordgo.Button{Emoji: v.buttonEmoji(piece), Disabled: !position.Pool().Has(piece)}
	if spot.Emoji == nil {
		spot.Label = v.PieceName(piece)
	}
	return spot
}

// buttonEmoji is nil for a piece that has no emoji.
func (v View) buttonEmoji(piece engine.Piece) *discordgo.ComponentEmoji {
	if emoji := v.Emojis[piece]; emoji != nil {
		return &discordgo.ComponentEmoji{ID: emoji.ID, Name: emoji.Name}
	}
	return nil
}

func (v View) patternButtons(game *store.Game) []discordgo.Button {
	var buttons []discordgo.Button
	for _, pattern := range game.Match.Callable() {
		id := button.ID(button.MoveIn(game, match.Action{Kind: match.Show, Pattern: pattern}))
		buttons = append(buttons, discordgo.Button{CustomID: id, Label: v.PatternName(pattern), Style: discordgo.PrimaryButton})
	}
	return buttons
}

// controls is the one row that the grid leaves. Its first buttons never move. Those that
// come and go are added after them, so that none takes another's place under a finger.
func (v View) controls(game *store.Game) []discordgo.Button {
	m := game.Match
	var controls []discordgo.Button
	if !m.AutoClaims {
		controls = append(controls, v.moveButton(game, match.Call, "button.quarto", discordgo.SuccessButton))
	}
	takeBack := v.moveButton(game, match.TakeBack, "button.take_back", discordgo.SecondaryButton)
	takeBack.Disabled = !m.CanTakeBack()
	controls = append(controls, takeBack, discordgo.Button{CustomID: button.ID(button.More(button.On(game))), Label: v.Text("button.more")})
	switch {
	case m.Phase == match.LastCall:
		controls = append(controls, v.moveButton(game, match.Pass, "button.pass", discordgo.SecondaryButton))
	case m.Offering != [2]bool{} && m.Phase != match.Showing:
		controls = append(controls,
			v.moveButton(game, match.DeclineDraw, "button.decline_draw", discordgo.SecondaryButton),
			v.moveButton(game, match.AcceptDraw, "button.accept_draw", discordgo.PrimaryButton))
	case m.AskingUndo != [2]bool{}:
		controls = append(controls,
			v.moveButton(game, match.RefuseUndo, "button.refuse_undo", discordgo.SecondaryButton),
			v.moveButton(game, match.AllowUndo, "button.allow_undo", discordgo.PrimaryButton))
	}
	return controls
}

func (v View) moveButton(game *store.Game, kind match.Kind, label string, style discordgo.ButtonStyle) discordgo.Button {
	return discordgo.Button{CustomID: button.ID(button.MoveIn(game, match.Action{Kind: kind})), Label: v.Text(label), Style: style}
}
