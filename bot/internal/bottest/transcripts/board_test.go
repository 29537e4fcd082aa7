package transcripts_test

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func TestATapIsOneRequestAndTheMessageKeepsOnePicture(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	id, requests := game.Mover.Board().ID, game.Sim.Count()
	board := game.Play(bottest.DrawnBoard)
	bottest.Equal(game.Club, "requests for 32 taps", game.Sim.Count()-requests, 32)
	bottest.Equal(game.Club, "the message", board.ID, id)
	bottest.Equal(game.Club, "pictures", len(board.Attachments), 1)

	position, err := engine.ParsePosition("8bc4973e50fda261 - lines:f")
	game.Must(err)
	strip := render.Strip{Tint: 1, Sides: [2]render.Side{{Name: "first"}, {Name: "second"}}}
	for seat, side := range strip.Sides {
		if side.Name == game.Mover.User.Name {
			strip.Sides[seat] = render.Side{Name: side.Name, Lit: true, Icons: render.CallIcon, Note: "30 s"}
		}
	}
	current := render.Board(render.Scene{Position: position, Last: engine.SetOf[engine.Cell](15), Strip: strip})
	bottest.Equal(game.Club, "the picture is the current one", bytes.Equal(board.Attachments[0].Data, current), true)
}

func TestTheGridKeepsEverythingInItsSpot(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	pieces := game.Play("6b3")
	cells := game.Give("f").Says("dark square tall hollow", game.Countdown(5*time.Minute))
	for spot := range 16 {
		piece, cell := pieces.Rows[spot/4][spot%4], cells.Rows[spot/4][spot%4]
		bottest.Equal(game.Club, "piece", piece.Emoji.Name, bottest.PieceButton(engine.Piece(spot).String()))
		bottest.Equal(game.Club, "piece used", piece.Disabled, spot == 6)
		bottest.Equal(game.Club, "cell", cell.Label, engine.Cell(spot).String())
		bottest.Equal(game.Club, "cell taken", cell.Disabled, spot == 9)
	}
	bottest.Equal(game.Club, "the piece on b3", cells.Rows[2][1].Emoji.Name, "light_square_tall_solid")
	bottest.Equal(game.Club, "alt text", cells.Attachments[0].AltText,
		"Quarto board. b3 light square tall solid. Last placed: b3. In hand: dark square tall hollow. Pieces left to give: 14.")
}

func TestPiecesAreWordsUntilTheEmojisAreUploaded(t *testing.T) {
	t.Parallel()
	c := bottest.NewClosedClub(t)
	uploading, release := make(chan struct{}, 32), make(chan struct{})
	c.Sim.Intercept(func(ctx context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RouteCreateEmoji {
			uploading <- struct{}{}
			select {
			case <-release:
			case <-ctx.Done():
			}
		}
		return discordsim.Pass()
	})
	c.Launch()
	<-uploading
	first, second := c.Person("first"), c.Person("second")
	challenge, err := first.Client.Run(c.Ctx, "/quarto start")
	c.Must(err)
	board, err := second.Client.Tap(c.Ctx, challenge.Message.ID, "Accept")
	c.Must(err)
	bottest.Equal(c, "the last piece", board.Message.Rows[3][3].Label, "dark square tall hollow")

	close(release)
	c.Settle()
	c.Restart(0)
	bottest.Equal(c, "uploads", c.Sim.Count(discordsim.RouteCreateEmoji), 32)
	bottest.Equal(c, "the last piece", first.Types("/quarto board").Rows[3][3].Emoji.Name, "dark_square_tall_hollow")
}

func TestEveryTapIsAnsweredWithAReason(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	spectator := game.Person("third")
	old := game.Give("0")
	spectator.TapsOn(old, "a1").Private("aren't playing")
	spectator.TapsOn(old, "More").Private("aren't playing")
	game.Waiter.Taps("a1").Private("not your turn", game.Mover.String())
	game.Mover.Taps("a1").Public()
	game.Mover.TapsOn(old, "a1").Private("moved on")

	last := game.Mover.Board()
	game.Mover.Types("/quarto resign")
	for _, anyone := range []bottest.Person{game.Mover, game.Waiter, spectator} {
		anyone.TapsOn(last, "Quarto!").Private("over")
		anyone.TapsOn(last, "More").Private("over")
	}
}

func TestAPlacementCanBeTakenBackUntilTheGift(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	placing := game.Give("0")
	game.Mover.Taps("a1")
	game.Waiter.Taps("Take back").Private("not your turn")
	again := game.Mover.Taps("Take back").Public("**place**")
	bottest.Equal(game.Club, "the picture is as before", bytes.Equal(again.Attachments[0].Data, placing.Attachments[0].Data), true)
	game.Mover.TapsOn(placing, "b1").Private("moved on")
	game.Mover.Taps("b1")
	button, _ := game.Give("1").Button("Take back")
	bottest.Equal(game.Club, "Take back is disabled", button.Disabled, true)
}

func TestAWholeGameCanBeTyped(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	for _, turn := range [][2]string{
		{"light round short solid", "a1"},
		{"PLEINE, basse, ronde, foncée", "1B"},
		{"white square small no hole", "row 1 column c"},
		{"square short solid", "d 1"},
	} {
		before := game.Mover.Board()
		fresh := game.Mover.Types("/give piece:" + turn[0]).Public("**place**")
		bottest.Equal(game.Club, "a fresh board", fresh.ID != before.ID, true)
		game.Swap()
		game.Mover.Types("/place cell:" + turn[1]).Public("choose a piece")
		bottest.Equal(game.Club, "boards", len(game.Mover.Boards()), 1)
		bottest.Equal(game.Club, "the reaction", len(game.Mover.Board().Reactions), 1)
	}
	game.Mover.Types("/quarto").WonBy(game.Mover)
}

func TestATypingMistakeIsExplained(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Person("third").Types("/place cell:a1").Private("no game in this channel")
	game.Play("0a1")
	game.Waiter.Types("/give piece:dark").Private("not your turn")
	game.Mover.Types("/place cell:b1").Private("no piece to place")
	for words, reason := range map[string]string{
		"dark square":             "short or tall and solid or hollow",
		"dark light":              "both light and dark",
		"purple @everyone":        "“purple”",
		"light round short solid": "no longer in the pool",
	} {
		game.Mover.Types("/give piece:" + words).Private(reason)
	}
	game.Give("1")
	game.Mover.Types("/give piece:dark").Private("First place", "dark round short solid")
	for words, reason := range map[string]string{"a1": "taken", "b": "row is missing", "2": "column is missing", "e5": "a to d"} {
		game.Mover.Types("/place cell:" + words).Private(reason)
	}
}

func TestAutocompleteListsOnlyLegalChoices(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("1a1")
	bottest.Equal(game.Club, "pieces", game.Mover.Suggested("/give piece:black round sh"), "dark round short hollow")
	bottest.Equal(game.Club, "all pieces", strings.Count(game.Mover.Suggested("/give piece:"), ",")+1, 15)
	bottest.Equal(game.Club, "out of turn", game.Waiter.Suggested("/give piece:"), "")
	bottest.Equal(game.Club, "out of phase", game.Mover.Suggested("/place cell:"), "")
	bottest.Equal(game.Club, "with no game", game.Person("third").Suggested("/place cell:"), "")
	game.Give("2")
	bottest.Equal(game.Club, "cells", game.Mover.Suggested("/place cell:a"), "a2, a3, a4")
}

func TestTheBoardCommandMovesMyBoardAndShowsOthersTheLatest(t *testing.T) {
	c := bottest.NewClub(t)
	spectator := c.Person("third")
	spectator.Types("/quarto board").Private("Nobody has played")
	game := c.NewTable("")
	game.Play("0a1")
	bottest.Equal(c, "the board is at the bottom", game.Waiter.Types("/quarto board").Public().ID, game.Mover.Latest().ID)
	bottest.Equal(c, "boards", len(game.Mover.Boards()), 1)
	bottest.Equal(c, "pictures", len(spectator.Types("/quarto board").Private(game.Mover.String()).Offers().Attachments), 1)
}

func TestResigningByButtonAsksFirst(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Opening)
	menu := game.Waiter.Taps("More").Private().Offers("Rules", "Offer a draw", "Resign")
	game.Waiter.TapsOn(menu, "Rules").Private("How to play")
	question := game.Waiter.TapsOn(menu, "Resign").Private("Resign this game?")
	game.Waiter.TapsOn(question, "Keep playing").Offers("Rules", "Offer a draw", "Resign")
	game.Mover.Board().Says("choose a piece")
	game.Waiter.TapsOn(question, "Yes, resign").Private("You resigned").Offers()
	game.Mover.Board().WonBy(game.Mover).Says(game.Waiter.String() + " resigned")
}

func TestADrawIsOfferedOnceATurnAndLapsesOnAPlacement(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	offerer, other := game.Mover, game.Waiter
	offerer.TapsOn(offerer.Taps("More"), "Offer a draw").Private("Draw offered")
	offerer.Types("/quarto draw").Private("already offered")
	offerer.Taps("Accept draw").Private("already offered")
	offer := game.Give("0").Says(offerer.String()+" 🤝", "Draw offered")
	other.Taps("a1").Omits("Draw offered")
	other.TapsOn(offer, "Accept draw").Private("moved on")

	offerer.Types("/quarto draw").Public("Draw offered")
	other.Taps("Accept draw").Public("Draw", "Both players agreed", "(+0)")
}

func TestABoardSpeaksItsChallengersLanguageAndARefusalItsReaders(t *testing.T) {
	c := bottest.NewClub(t)
	french, english := c.Join(discordsim.User{Name: "first", Locale: "fr"}), c.Join(discordsim.User{Name: "second", Locale: "nl"})
	french.Types("/quarto jouer adversaire:@second carrés:true").Public("te défie", "carrés 2×2")
	french.Taps("Accepter").Private("ton propre défi")
	english.Taps("Accepter").Public("Choisis la pièce")
	english.Taps("Quarto !").Private("nothing to call")
	if english.ToMove() {
		english.Types("/give piece:light round short solid").Public("claire ronde basse pleine")
		french.Types("/placer case:a1").Public()
	}
	bottest.Equal(c, "suggestions", french.Suggested("/donner pièce:foncee carree haute cr"), "foncée carrée haute creuse")
	french.Types("/quarto aide").Private("Comment jouer")
	if french.ToMove() && french.Board().Position().Free().Len() == 16 {
		french.Gives("0")
		english.Taps("a1")
	}
	english.Types("/quarto resign").Public(french.String() + " gagne")
}
