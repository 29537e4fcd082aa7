package view

import (
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/render"
)

func sceneOf(m match.Match) render.Scene {
	scene := render.Scene{Position: m.Position}
	if last, placed := m.Last(); placed {
		scene.Last = engine.SetOf(last)
		if m.Outcome.ByQuarto() {
			scene.Winning = m.Position.QuartosThrough(last)
		}
	}
	return scene
}

// withBoard adds a scene to a message, in the forms that its readers chose.
func (v View) withBoard(message discord.Message, scene render.Scene) discord.Message {
	return v.withDrawing(message, scene, "board.png", render.Board)
}

// withDrawing is withBoard for a picture that shows more than the scene.
func (v View) withDrawing(message discord.Message, scene render.Scene, name string, draw func(render.Scene) []byte) discord.Message {
	scene.HighContrast = v.highContrast
	message.Content = lines(message.Content, v.inText(scene))
	message.Image = &discord.Image{Name: name, Alt: v.describe(scene), Data: draw(scene)}
	return message
}

// describe is the picture in words.
func (v View) describe(scene render.Scene) string {
	position := scene.Position
	sentences := []string{v.Text("picture.board")}
	if position.Free().Len() == 16 {
		sentences[0] = v.Text("picture.empty")
	}
	for cell := range engine.Cell(16) {
		if piece, taken := position.At(cell); taken {
			sentences = append(sentences, cell.String()+" "+v.PieceName(piece)+".")
		}
	}
	for last := range scene.Last.All() {
		sentences = append(sentences, v.Fill("picture.last", i18n.Args{Word: last.String()}))
	}
	if hand, holding := position.Hand(); holding {
		sentences = append(sentences, v.Fill("picture.hand", i18n.Args{Piece: v.PieceName(hand)}))
	}
	sentences = append(sentences, v.Fill("picture.pool", i18n.Args{Count: position.Pool().Len()}))
	for _, pattern := range scene.Winning {
		sentences = append(sentences, v.Fill("picture.winning", i18n.Args{Pattern: v.PatternName(pattern)}))
	}
	if ticked := v.List(v.markNames(scene.Good)); ticked != "" {
		sentences = append(sentences, v.Fill("picture.ticked", i18n.Args{Word: ticked}))
	}
	if crossed := v.List(v.markNames(scene.Bad)); crossed != "" {
		sentences = append(sentences, v.Fill("picture.crossed", i18n.Args{Word: crossed}))
	}
	return strings.Join(append(sentences, v.valuesInText(scene.Values)...), " ")
}

func (v View) markNames(marks render.Marks) []string {
	var names []string
	for cell := range marks.Cells.All() {
		names = append(names, cell.String())
	}
	for piece := range marks.Pieces.All() {
		names = append(names, v.PieceName(piece))
	}
	return names
}
