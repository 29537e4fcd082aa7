package view

import (
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

// inText is the whole scene for a screen reader, if one was asked for. What has
// just changed comes first.
func (v View) inText(scene render.Scene) string {
	if !v.textBoard {
		return ""
	}
	position := scene.Position
	var text []string
	for last := range scene.Last.All() {
		piece, _ := position.At(last)
		text = append(text, v.Fill("text.last", i18n.Args{Word: last.String(), Piece: v.PieceName(piece)}))
	}
	if hand, holding := position.Hand(); holding {
		text = append(text, v.Fill("picture.hand", i18n.Args{Piece: v.PieceName(hand)}))
	}
	for row := range gridWidth {
		text = append(text, v.rowInText(position, row))
	}
	text = append(text, v.listed("text.pool", render.Marks{Pieces: position.Pool()}))
	for _, pattern := range scene.Winning {
		text = append(text, v.Fill("picture.winning", i18n.Args{Pattern: v.PatternName(pattern)}))
	}
	text = append(text, v.listed("text.good", scene.Good), v.listed("text.bad", scene.Bad))
	return lines(append(text, v.valuesInText(scene.Values)...)...)
}

// valuesInText has a sentence for each result that some move has.
func (v View) valuesInText(values render.Values) []string {
	sentences := []string{
		v.listed("text.wins", values.Wins), v.listed("text.draws", values.Draws),
		v.listed("text.losses", values.Losses), v.listed("text.unknown", values.Unknown),
	}
	return slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })
}

func (v View) rowInText(position engine.Position, row int) string {
	var cells []string
	for column := range gridWidth {
		cell, content := engine.Cell(row*gridWidth+column), v.Text("text.free")
		if piece, taken := position.At(cell); taken {
			content = v.PieceName(piece)
		}
		cells = append(cells, cell.String()+" "+content)
	}
	return v.Fill("text.row", i18n.Args{Count: row + 1, Word: v.CommaList(cells)})
}

// listed fills in the cells and the pieces, or is empty if there are none.
func (v View) listed(id string, marks render.Marks) string {
	names := v.markNames(marks)
	if len(names) == 0 {
		return ""
	}
	return v.Fill(id, i18n.Args{Word: v.CommaList(names)})
}
