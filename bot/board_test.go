package bot_test

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func TestATapIsOneRequestAndTheMessageKeepsOnePicture(t *testing.T) {
	game := newClub(t).newTable("")
	id, requests := game.mover.board().ID, game.sim.Count()
	board := game.play(drawnBoard)
	equal(game.club, "requests for 32 taps", game.sim.Count()-requests, 32)
	equal(game.club, "the message", board.ID, id)
	equal(game.club, "pictures", len(board.Attachments), 1)

	position, err := engine.ParsePosition("8bc4973e50fda261 - lines:f")
	game.must(err)
	current := render.Board(render.Scene{Position: position, Last: engine.SetOf[engine.Cell](15)})
	equal(game.club, "the picture is the current one", bytes.Equal(board.Attachments[0].Data, current), true)
}

func TestTheGridKeepsEverythingInItsSpot(t *testing.T) {
	game := newClub(t).newTable("")
	pieces := game.play("6b3")
	cells := game.give("f").says("**dark square tall hollow**", game.countdown(5*time.Minute))
	for spot := range 16 {
		piece, cell := pieces.Rows[spot/4][spot%4], cells.Rows[spot/4][spot%4]
		equal(game.club, "piece", piece.Emoji.Name, pieceButton(engine.Piece(spot).String()))
		equal(game.club, "piece used", piece.Disabled, spot == 6)
		equal(game.club, "cell", cell.Label, engine.Cell(spot).String())
		equal(game.club, "cell taken", cell.Disabled, spot == 9)
	}
	equal(game.club, "the piece on b3", cells.Rows[2][1].Emoji.Name, "light_square_tall_solid")
	equal(game.club, "alt text", cells.Attachments[0].AltText,
		"Quarto board. b3 light square tall solid. Last placed: b3. In hand: dark square tall hollow. Pieces left to give: 14.")
}

func TestPiecesAreWordsUntilTheEmojisAreUploaded(t *testing.T) {
	t.Parallel()
	c := newClosedClub(t)
	uploading, release := make(chan struct{}, 16), make(chan struct{})
	c.sim.Intercept(func(ctx context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RouteCreateEmoji {
			uploading <- struct{}{}
			select {
			case <-release:
			case <-ctx.Done():
			}
		}
		return discordsim.Pass()
	})
	c.launch()
	<-uploading
	first, second := c.person("first"), c.person("second")
	challenge, err := first.client.Run(c.ctx, "/quarto start")
	c.must(err)
	board, err := second.client.Tap(c.ctx, challenge.Message.ID, "Accept")
	c.must(err)
	equal(c, "the last piece", board.Message.Rows[3][3].Label, "dark square tall hollow")

	close(release)
	c.settle()
	c.restart(0)
	equal(c, "uploads", c.sim.Count(discordsim.RouteCreateEmoji), 16)
	equal(c, "the last piece", first.types("/quarto board").Rows[3][3].Emoji.Name, "dark_square_tall_hollow")
}

func TestEveryTapIsAnsweredWithAReason(t *testing.T) {
	game := newClub(t).newTable("")
	spectator := game.person("third")
	old := game.give("0")
	spectator.tapsOn(old, "a1").private("aren't playing")
	spectator.tapsOn(old, "More").private("aren't playing")
	game.waiter.taps("a1").private("not your turn", game.mover.String())
	game.mover.taps("a1").public()
	game.mover.tapsOn(old, "a1").private("moved on")

	last := game.mover.board()
	game.mover.types("/quarto resign")
	for _, anyone := range []person{game.mover, game.waiter, spectator} {
		anyone.tapsOn(last, "Quarto!").private("over")
		anyone.tapsOn(last, "More").private("over")
	}
}

func TestADoubleTapGivesNothingAway(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0b1")
	game.wait(699 * time.Millisecond)
	game.mover.taps(pieceButton("1")).private("double tap")
	game.wait(time.Millisecond)
	game.mover.taps(pieceButton("1")).public()

	game.waiter.taps("c1")
	game.waiter.taps(pieceButton("3")).public("**place**")
}

func TestAPlacementCanBeTakenBackUntilTheGift(t *testing.T) {
	game := newClub(t).newTable("")
	placing := game.give("0")
	game.mover.taps("a1")
	game.waiter.taps("Take back").private("not your turn")
	again := game.mover.taps("Take back").public("**place**")
	equal(game.club, "the picture is as before", bytes.Equal(again.Attachments[0].Data, placing.Attachments[0].Data), true)
	game.mover.tapsOn(placing, "b1").private("moved on")
	game.mover.taps("b1")
	button, _ := game.give("1").Button("Take back")
	equal(game.club, "Take back is disabled", button.Disabled, true)
}

func TestAWholeGameCanBeTyped(t *testing.T) {
	game := newClub(t).newTable("")
	for _, turn := range [][2]string{
		{"light round short solid", "a1"},
		{"PLEINE, basse, ronde, foncée", "1B"},
		{"white square small no hole", "row 1 column c"},
		{"square short solid", "d 1"},
	} {
		before := game.mover.board()
		fresh := game.mover.types("/give piece:" + turn[0]).public("**place**")
		equal(game.club, "a fresh board", fresh.ID != before.ID, true)
		game.swap()
		game.mover.types("/place cell:" + turn[1]).public("choose a piece")
		equal(game.club, "boards", len(game.mover.boards()), 1)
		equal(game.club, "the reaction", len(game.mover.board().Reactions), 1)
	}
	game.mover.types("/quarto").wonBy(game.mover)
}

func TestATypingMistakeIsExplained(t *testing.T) {
	game := newClub(t).newTable("")
	game.person("third").types("/place cell:a1").private("no game in this channel")
	game.play("0a1")
	game.waiter.types("/give piece:dark").private("not your turn")
	game.mover.types("/place cell:b1").private("no piece to place")
	for words, reason := range map[string]string{
		"dark square":             "short or tall and solid or hollow",
		"dark light":              "both light and dark",
		"purple @everyone":        "“purple”",
		"light round short solid": "no longer in the pool",
	} {
		game.mover.types("/give piece:" + words).private(reason)
	}
	game.give("1")
	game.mover.types("/give piece:dark").private("First place", "dark round short solid")
	for words, reason := range map[string]string{"a1": "taken", "b": "row is missing", "2": "column is missing", "e5": "a to d"} {
		game.mover.types("/place cell:" + words).private(reason)
	}
}

func TestAutocompleteListsOnlyLegalChoices(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("1a1")
	equal(game.club, "pieces", game.mover.suggested("/give piece:black round sh"), "dark round short hollow")
	equal(game.club, "all pieces", strings.Count(game.mover.suggested("/give piece:"), ",")+1, 15)
	equal(game.club, "out of turn", game.waiter.suggested("/give piece:"), "")
	equal(game.club, "out of phase", game.mover.suggested("/place cell:"), "")
	equal(game.club, "with no game", game.person("third").suggested("/place cell:"), "")
	game.give("2")
	equal(game.club, "cells", game.mover.suggested("/place cell:a"), "a2, a3, a4")
}

func TestTheBoardCommandMovesMyBoardAndShowsOthersTheLatest(t *testing.T) {
	c := newClub(t)
	spectator := c.person("third")
	spectator.types("/quarto board").private("Nobody has played")
	game := c.newTable("")
	game.play("0a1")
	equal(c, "the board is at the bottom", game.waiter.types("/quarto board").public().ID, game.mover.latest().ID)
	equal(c, "boards", len(game.mover.boards()), 1)
	equal(c, "pictures", len(spectator.types("/quarto board").private(game.mover.String()).offers().Attachments), 1)
}

func TestResigningByButtonAsksFirst(t *testing.T) {
	game := newClub(t).newTable("")
	menu := game.waiter.taps("More").private().offers("Rules", "Offer a draw", "Resign")
	game.waiter.tapsOn(menu, "Rules").private("How to play")
	question := game.waiter.tapsOn(menu, "Resign").private("Resign this game?")
	game.waiter.tapsOn(question, "Keep playing").offers("Rules", "Offer a draw", "Resign")
	game.mover.board().says("choose a piece")
	game.waiter.tapsOn(question, "Yes, resign").private("You resigned").offers()
	game.mover.board().wonBy(game.mover).says(game.waiter.String() + " resigned")
}

func TestADrawIsOfferedOnceATurnAndLapsesOnAPlacement(t *testing.T) {
	game := newClub(t).newTable("")
	offerer, other := game.mover, game.waiter
	offerer.tapsOn(offerer.taps("More"), "Offer a draw").private("Draw offered")
	offerer.types("/quarto draw").private("already offered")
	offerer.taps("Accept draw").private("already offered")
	game.give("0").says("offers " + other.String() + " a draw")
	menu := other.taps("More")
	other.taps("a1").omits("a draw")
	other.tapsOn(menu, "Accept draw").private("No draw offer")

	offerer.types("/quarto draw").public("a draw")
	other.taps("Accept draw").public("Draw", "Both players agreed", "(+0)")
}

func TestABoardSpeaksItsChallengersLanguageAndARefusalItsReaders(t *testing.T) {
	c := newClub(t)
	french, english := c.join(discordsim.User{Name: "first", Locale: "fr"}), c.join(discordsim.User{Name: "second", Locale: "de"})
	french.types("/quarto jouer adversaire:@second carrés:true").public("te défie", "carrés 2×2")
	french.taps("Accepter").private("ton propre défi")
	english.taps("Accepter").public("choisis la pièce")
	english.taps("Quarto !").private("nothing to call")
	if english.toMove() {
		english.types("/give piece:light round short solid").public("claire ronde basse pleine")
		french.types("/placer case:a1").public()
	}
	equal(c, "suggestions", french.suggested("/donner pièce:foncee carree haute cr"), "foncée carrée haute creuse")
	french.types("/quarto aide").private("Comment jouer")
	english.types("/quarto resign").public(french.String() + " gagne")
}
