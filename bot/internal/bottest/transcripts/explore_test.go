package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const (
	// threeInARow has 3 in hand, which wins on d1.
	threeInARow = "012.c5a......... 3 lines:f"
	// middleGame has a draw on six cells, and a loss on a2, a3 and c4.
	middleGame = "7..e.09..1c.5... d lines:f"
)

func explores(p bottest.Person, options string) bottest.Message {
	p.Helper()
	return p.Types("/quarto explore " + options).Private()
}

// colours writes the grid row by row: + is green, - red, = grey, ? blue, and a dot can't be tapped.
func colours(board bottest.Message) string {
	signs := map[discordsim.ButtonStyle]string{discordsim.Success: "+", discordsim.Danger: "-", discordsim.Secondary: "=", discordsim.Primary: "?"}
	var grid string
	for _, spot := range board.Buttons()[:16] {
		if spot.Disabled {
			grid += "."
		} else {
			grid += signs[spot.Style]
		}
	}
	return grid
}

func shows(board bottest.Message, position string) bottest.Message {
	board.Club.Helper()
	bottest.Equal(board.Club, "the position", board.Position().String(), position)
	return board
}

func more(p bottest.Person, board bottest.Message, choice string) bottest.Message {
	p.Helper()
	return p.TapsOn(p.TapsOn(board, "More"), choice)
}

func TestExploringShowsEveryValueAndSurvivesARestart(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	board := explores(player, "position:`"+middleGame+"`").Says("Player 1 to **place**", "**A draw**")
	bottest.Equal(c, "colours", colours(board), ".==.-..=-..=.=-=")
	bottest.Equal(c, "marks", strings.HasSuffix(board.Attachments[0].AltText, "Draws: b1, c1, d2, d3, b4, d4. Loses: a2, a3, c4."), true)

	c.Restart(time.Hour)
	lost := player.TapsOn(board, "a2").Private("Player 1 to **give**", "**Player 2 wins** in")
	bottest.Equal(c, "the message", lost.ID, board.ID)
	bottest.Equal(c, "moves that don't lose", strings.Trim(colours(lost), ".-"), "")
	shows(player.TapsOn(lost, "Back"), middleGame)
}

func TestBestMovesWinInTheTurnsAnnounced(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	board := player.TapsOn(explores(player, "position:"+middleGame), "a2")
	_, announced, _ := strings.Cut(board.Content, "**Player 2 wins** in ")
	turns := 0
	for !strings.Contains(board.Content, "Quarto!") {
		if strings.Contains(board.Content, "Player 2 to **place**") {
			turns++
		}
		board = player.TapsOn(board, "Best move")
	}
	board.Says("Player 2 wins").Offers("Back", "Hide values", "More")
	bottest.Equal(player.Club, "turns", turns, int(announced[0]-'0'))
}

func TestHiddenValuesStayHiddenUntilAskedFor(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	hidden := player.TapsOn(explores(player, "position:"+middleGame), "Hide values").Omits("draw")
	bottest.Equal(player.Club, "colours", colours(hidden), ".==.=..==..=.===")
	hidden = more(player, player.TapsOn(hidden, "a2"), "‹ Explore").Says("hidden").Omits("wins")
	bottest.Equal(player.Club, "marks", strings.Contains(hidden.Attachments[0].AltText, "Loses"), false)
	player.TapsOn(hidden, "Show values").Says("Player 2 wins")
}

func TestTheTextBoardSaysEachValue(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Switches(bottest.TextBoard)
	board := explores(player, "position:"+threeInARow).Says("wins** in 1 turn", "Wins: d1")
	player.TapsOn(board, "d1: wins").Says("Quarto!", "Winning: row a1-d1")
}

func TestExploringTakesItsRulesFromTheOptionsThenThePosition(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	const square = "01..2.........cf 3 "
	for options, want := range map[string]string{
		"":                                       "................ - lines:f",
		"squares:Yes traits:colour":              "................ - squares:1",
		square + "squares:f":                     square + "squares:f",
		"`" + square + "squares:c`":              square + "squares:c",
		square + "lines:c squares:true":          square + "squares:c",
		"position:squares:f 0a1 1 squares:false": "0............... 1 lines:f",
		"squares:f 0a1 1":                        "0............... 1 squares:f",
	} {
		player.TapsOn(explores(player, options), "More").Says(want)
	}
	explores(player, "position:0..5.a......... 3 lines:f").Says("that one has 15").Offers()
	explores(player, "position:lines:f 0a1 @everyone").Says("Turn 2", "isn't a move").Omits("@everyone")
	explores(player, "traits:weight").Says("weight").Offers()
}

func TestAGamesLineCanBeSteppedBackThroughADeadQuarto(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	board := explores(player, "position:lines:f "+bottest.Crossroads+" 3d1 4 stolen").Says("old Quarto on a1-d1")
	board = player.TapsOn(board, "Back").Says("Quarto! Player 2 wins").Omits("old Quarto")
	player.TapsOn(board, "Back").Says("**Player 2 wins** in 1 turn")
	// The longest line of all still fits in each button.
	more(player, explores(player, "position:lines:f "+bottest.DrawnBoard+" draw").Says("The board is full"), "Share").Public()
}

func TestAReviewOpensTheBoardAtItsStep(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Crossroads + " 3d1")
	game.Mover.Taps("Quarto!")
	step := game.Waiter.TapsOn(game.Mover.Taps("row a1-d1"), "Review")
	board := shows(game.Waiter.TapsOn(step, "Explore").Private("Player 2 wins"), step.Position().String())
	bottest.Equal(game.Club, "a new message", board.ID != step.ID, true)
	game.Waiter.TapsOn(board, "Back").Says("Player 1 to **give**")
}

// setsUp puts pieces such as "0a1" on a board that is being set up.
func setsUp(p bottest.Person, board bottest.Message, pieces string) bottest.Message {
	p.Helper()
	for piece := range strings.FieldsSeq(pieces) {
		board = p.TapsOn(p.TapsOn(board, piece[1:]), bottest.PieceButton(piece[:1]))
	}
	return board
}

func TestARealBoardIsSetUpInAnyOrder(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	board := player.TapsOn(more(player, explores(player, "position:"+middleGame), "Set up a board"), "Clear all")
	board = player.TapsOn(player.TapsOn(board, "Piece in hand"), bottest.PieceButton("3"))
	board = setsUp(player, board, "ac2 fa1 5b2 2c1 9d4 ca2 1b1 0a1")
	board = player.TapsOn(player.TapsOn(board, "d4"), "Remove piece")
	board = player.TapsOn(player.TapsOn(board, "b1"), "Cancel")
	shows(player.TapsOn(board, "Done"), threeInARow).Says("wins** in 1 turn")
}

func TestASharedPositionOpensForAnyone(t *testing.T) {
	c := bottest.NewClub(t)
	player, other := c.Person("first"), c.Person("second")
	post := more(player, player.TapsOn(explores(player, "position:"+middleGame), "a2"), "Share").Public(player.String(), "`7..ed09..1c.5... - lines:f`").Omits("wins")
	opened := other.TapsOn(post, "Explore").Private("Player 2 wins")
	shows(other.TapsOn(opened, "Back"), middleGame)
	shows(explores(other, "position:"+post.Content), "7..ed09..1c.5... - lines:f")
	player.WasPinged(0)
}

func TestAGameFromAPositionIsAssistedAndCanBeReviewedAndPlayedAgain(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	shows(more(player, explores(player, "position:"+threeInARow), "Play from here").Public("Assisted", "Perfect"), threeInARow)
	player.Types("/quarto undo").Private("haven't made a move")
	player.Taps("d4")
	shows(player.Types("/quarto undo").Public(), threeInARow)
	c.Restart(time.Second)
	player.Types("/quarto hint").Private("**d1**")
	player.Taps("d4")
	player.Gives("4")
	lost := player.Board().Says("wins")

	// Undo and Rematch both lead back to the position, on the same side.
	shows(player.TapsOn(lost, "Undo").Public(), threeInARow)
	question := player.TapsOn(lost, "Rematch").Private("Drop it")
	player.TapsOn(question, "Drop it")
	shows(player.Board(), threeInARow).Says("Assisted")
	player.Taps("d1")
	player.Taps("Quarto!").WonBy(player)

	player.Types("/quarto replay").Public("`" + threeInARow + " 3d1 quarto`")
	player.Types("/quarto review").Private("d1")
	player.Types("/quarto stats").Says("Perfect bot: assisted: 1W 0D 1L")
	player.Types("/quarto leaderboard").Says("Nobody has played")
}

func TestPlayingFromHereAsksBeforeDroppingAGame(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:easy")
	board := explores(player, "position:lines:f "+bottest.DrawnBoard[:14*4-1])
	player.TapsOn(more(player, board, "Play from here").Private("Drop it"), "Drop it")
	shows(player.Board(), board.Position().String()).Says("choose a piece")
}
