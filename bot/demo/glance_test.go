package demo_test

import (
	"fmt"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
)

// The strip is the last 58 rows of a board's picture, with the challenger on its left half.
const (
	boardPicture = `document.querySelector(".own-board .pictures img")`

	stripBox = `((image, box = image.getBoundingClientRect(), height = 58 * box.width / image.naturalWidth) =>
		new DOMRect(box.left, box.bottom - height, box.width, height))(` + boardPicture + `)`

	// readStrip says which half is lit, and whether a limit is written at its far end.
	readStrip = `(image => {
		const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
		pen.drawImage(image, 0, 0);
		const [left, right] = [0.5, 1].map(end => {
			const { data } = pen.getImageData(end * image.naturalWidth - 65, image.naturalHeight - 45, 45, 30);
			const greens = data.filter((_, i) => i % 4 === 1).sort();
			return { ground: greens[greens.length >> 1], written: greens.at(-1) - greens[0] > 60 };
		});
		const lit = left.ground > right.ground ? left : right;
		return (lit === left ? "Player One" : "Player Two") + (lit.written ? " has a limit" : " has no limit");
	})(` + boardPicture + `)`
)

// seeAtAGlance checks the board on both phones: as the demo opens it, and scrolled
// to its bottom, as Discord opens it.
func (b browser) seeAtAGlance(moment, mover string) {
	b.t.Helper()
	b.see(".own-board .reaction", "❗")
	b.waitUntil(boardPicture + ".complete")
	b.equal(readStrip, mover+" has a limit")

	gridInView := fmt.Sprintf(`[...document.querySelectorAll(".own-board .row:not(:last-of-type) button")].every(button => %s)`, inView("button.getBoundingClientRect()"))
	together := inView(stripBox) + " && " + gridInView
	for _, phone := range [][2]int64{{390, 720}, {360, 640}} {
		b.t.Logf("%s at %d×%d", moment, phone[0], phone[1])
		b.resize(phone[0], phone[1])
		b.waitUntil(together + " && " + inView(element(".own-board .content > *", "")+".getBoundingClientRect()"))
		b.equal("(document.querySelector('main').scrollTop = 1e6, "+together+")", "true")
	}
}

func TestTurnLimitAndGridAreInViewTogether(t *testing.T) {
	b := openDemo(t)
	giver, placer := b.startGame()
	b.seeAtAGlance("giving", giver)
	b.tapSpot(0)
	b.follow(placer)
	b.seeAtAGlance("placing", placer)

	// The last placement fills a row and a column, so a steal has two lines to choose from.
	keys := map[string]string{playerOne: "as=1", playerTwo: "as=2"}
	for turn, cell := range []string{"a1", "b1", "c1", "d2", "d3", "d4", "d1"} {
		b.run(keys[placer], "/place "+cell)
		b.run(keys[placer], "/give "+view.View{Language: i18n.For("en")}.PieceName(engine.Piece(turn+1)))
		giver, placer = placer, giver
	}
	b.follow(placer)
	b.see(".own-board .content", "to steal")
	b.seeAtAGlance("stealing", placer)

	b.click(".own-board button", "Quarto")
	b.see(".own-board .content", "to show")
	b.seeAtAGlance("showing", placer)
}
