package render

import (
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

func BenchmarkBoard(b *testing.B) {
	for _, stage := range []struct{ name, position string }{
		{"opening", "................ - lines:f"},
		{"middle", "7..e.09..1c.5..3 d lines:f"},
		{"won", wonPosition},
	} {
		scene := sceneEndingOnD4(b, stage.position)
		b.Run(stage.name, func(b *testing.B) { measure(b, func() []byte { return Board(scene) }) })
		scene.Strip.Sides = [2]Side{{Name: "The first player", Lit: true, Icons: PlaceIcon, Note: "5 min"}, {Name: "The second player"}}
		b.Run(stage.name+" with a strip", func(b *testing.B) { measure(b, func() []byte { return Board(scene) }) })
	}
}

// BenchmarkFullRedraw makes the won board with no sprites and no palette.
func BenchmarkFullRedraw(b *testing.B) {
	scene := sceneEndingOnD4(b, wonPosition)
	measure(b, func() []byte {
		return encodeFullColour(classic.draw(pictureBounds, func(c canvas) {
			c.table()
			c.at(cellSpot(d4), c.lastMark)
			for _, cell := range scene.Winning[0].Cells() {
				c.at(cellSpot(cell), c.winnerMark)
			}
			c.ribbon(ribbonPath(scene.Winning[0]))
			for cell := range engine.Cell(pieceCount) {
				piece, _ := scene.Position.At(cell)
				c.at(cellSpot(cell), func() { c.standingPiece(piece, boardSize) })
			}
		}))
	})
}

func BenchmarkDrawSprites(b *testing.B) {
	for b.Loop() {
		drawSprites(classic)
	}
}

const (
	wonPosition             = "78bed096a1c25f43 - lines:f"
	d4          engine.Cell = 15
)

func sceneEndingOnD4(b *testing.B, notation string) Scene {
	b.Helper()
	position, err := engine.ParsePosition(notation)
	if err != nil {
		b.Fatal(err)
	}
	return Scene{Position: position, Last: engine.SetOf(d4) &^ position.Free(), Winning: position.QuartosThrough(d4)}
}

func measure(b *testing.B, picture func() []byte) {
	b.Helper()
	size := len(picture())
	for b.Loop() {
		picture()
	}
	b.ReportMetric(float64(size)/1000, "kB")
}
