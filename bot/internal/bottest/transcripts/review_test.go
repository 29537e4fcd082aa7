package transcripts_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// twoTraits makes openings that are quick to solve.
const twoTraits = "traits:colour,shape"

// giftedGame ends on a Quarto of light pieces, after a needless gift.
func giftedGame(c *bottest.Club) (winner, loser bottest.Person) {
	c.Helper()
	game := c.NewTable(twoTraits)
	game.Play("0a1 2b1 4c1 6d1")
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
	return game.Mover, game.Waiter
}

func TestAReviewOpensOnTheDecidingMoveAndSteps(t *testing.T) {
	winner, loser := giftedGame(bottest.NewClub(t))
	loser.Board().Says("Game 1").Offers("Rematch", "Review", "Replay")

	screen := loser.Taps("Review").Private("turn 4/5 · **key moment**", loser.String()+" played **c1**, gave ❌", "That loses on d1").Omits("Better")
	bottest.Equal(loser.Club, "ticks before they are asked for", strings.Contains(screen.Attachments[0].AltText, "Ticked"), false)
	screen = loser.TapsOn(screen, "Solution").Private("Better: 8 with ✓")
	bottest.Equal(loser.Club, "marks in words", strings.HasSuffix(screen.Attachments[0].AltText, "dark square tall hollow. Crossed: d1 and light square tall solid."), true)
	screen = loser.TapsOn(screen, "Next ›").Private(winner.String()+" played **d1**", "all four are **light**").Omits("❌")
	screen = loser.TapsOn(screen, "Key moment").Private("key moment")
	screen = loser.TapsOn(screen, "‹ Back").Private("turn 3/5", winner.String()+" played **b1**, gave")
	screen = loser.TapsOn(screen, "Start").Private("turn 1/5").Offers("Next ›", "End", "Key moment", "Mistake »", "Explore", "Post replay")
	screen = loser.TapsOn(screen, "End").Private("turn 5/5")
	loser.TapsOn(screen, "« Mistake").Private("❌")
	bottest.Equal(loser.Club, "the screen", loser.Latest().ID, screen.ID)

	// Nothing is kept back about somebody else's mistake.
	winner.Taps("Review").Private("Better: 8 with ✓")
}

func TestAReviewsButtonsFromTheReleaseShowTheTurnOfTheirMove(t *testing.T) {
	_, loser := giftedGame(bottest.NewClub(t))
	screen := loser.Taps("Review")
	for id, want := range map[string]string{
		"1:review:1:2:on:": "turn 2/5", "1:review:1:3:back:": "turn 3/5", "1:review:1:6:later:": "❌", "1:review:1:99:again:": "turn 5/5", "1:review:1:0:deciding:": "turn 4/5",
	} {
		screen.Rows[0][0].CustomID = id
		loser.TapsOn(screen, id).Private(want)
	}
}

func TestAReviewNamesMissedQuartosAndSteals(t *testing.T) {
	game := bottest.NewClub(t).NewTable(twoTraits)
	game.Play("0a1 2b1 4c1 6a2 8d1 1b3")
	thief, placer := game.Mover, game.Waiter
	thief.Types("/quarto resign")

	screen := thief.Types("/quarto review").Private(thief.String()+" **missed a steal**", "**light**")
	screen = thief.TapsOn(screen, "« Mistake").Says(placer.String()+" **missed the call**", "**light**")
	// One turn has two mistakes.
	screen = thief.TapsOn(screen, "« Mistake").Says(thief.String()+" played ❌**a2**, gave ❌", "That loses on d1")
	screen = thief.TapsOn(screen, "« Mistake").Says("played ❌**a2**", "Missed Quarto")
	thief.TapsOn(screen, "Solution").Says("Better: **d1**")
}

func TestRetryJudgesAGiftAsAPuzzleDoes(t *testing.T) {
	c := bottest.NewClub(t)
	_, loser := giftedGame(c)
	board := loser.TapsOn(loser.Taps("Review"), "Retry").Private("holds the draw")
	failed := loser.TapsOn(board, board.Spot(8)).Private("That piece wins for me", "d1").Offers("Try again", "Solution", "Review")
	board = loser.TapsOn(failed, "Try again")

	c.Restart(time.Minute)
	solved := loser.TapsOn(board, board.Spot(1)).Private("Found it")
	loser.TapsOn(solved, "Review").Private("turn 4/5", "Better: 8 with ✓")
	loser.Types("/quarto stats").Omits("Puzzle rating")
}

func TestRetryOfAMissedQuartoAsksForItAtOnce(t *testing.T) {
	reader := bottest.NewClub(t).Person("reader")
	screen := reader.Types("/quarto review game:lines:3 0a1 2b1 4c1 6a2").Says("Missed Quarto")
	board := reader.TapsOn(screen, "Retry").Private("Find the move that wins", "to make a Quarto")
	reader.TapsOn(reader.TapsOn(reader.TapsOn(board, "b3").Private("No Quarto"), "Try again"), "d1").Private("Solved", "row a1-d1")
}

// Every turn from the position is tried, and only those that the solver says win are accepted.
func TestRetryOfAPlacementAcceptsExactlyTheTurnsThatKeepTheWin(t *testing.T) {
	c := bottest.NewClub(t)
	reader, search := c.Person("reader"), solver.New(solver.Options{MemoryMB: 1, Threads: 1})
	wins := func(position engine.Position, result solver.Result) bool {
		solution, err := search.Solve(c.Ctx, position)
		c.Must(err)
		return solution.Result == result
	}
	inTwo := slices.DeleteFunc(slices.Clone(puzzle.All()), func(p puzzle.Puzzle) bool { return p.Turns != 2 })
	start := slices.MinFunc(inTwo, func(a, b puzzle.Puzzle) int { return a.Position.Free().Len() - b.Position.Free().Len() }).Position
	var wrong engine.Cell
	for cell := range start.Free().All() {
		if placed, _ := start.Place(cell); !wins(placed, solver.Win) {
			wrong = cell
		}
	}
	hand, _ := start.Hand()
	screen := reader.Types(fmt.Sprintf("/quarto review game:%v %v%v", start, hand, wrong)).Private("❌")
	board := reader.TapsOn(screen, "Retry").Private("Find the move that wins")
	for cell := range start.Free().All() {
		placed, _ := start.Place(cell)
		giving := reader.TapsOn(board, cell.String())
		for piece := range placed.Pool().All() {
			given, _ := placed.Give(piece)
			switch answer := reader.TapsOn(giving, giving.Spot(int(piece))); {
			case wins(given, solver.Loss):
				answer.Says("That forces a win")
			case wins(placed, solver.Win):
				answer.Says("❌", "was right")
			default:
				answer.Says("❌", "already a mistake")
			}
		}
	}
}

func TestAGameTravelsAsItsLine(t *testing.T) {
	c := bottest.NewClub(t)
	_, loser := giftedGame(c)
	copied := loser.Taps("Replay").Content
	abroad := c.Person("abroad").In(c.OtherServer())
	invoke := func(command, game string) bottest.Message {
		return abroad.Answered(abroad.Client.Invoke(c.Ctx, discordsim.Invocation{Command: command, Options: map[string]string{"game": game}}))
	}
	replay := invoke("quarto replay", copied).Public("Pasted game", "`lines:3 0a1 2b1 4c1 6d1 quarto`")
	bottest.Equal(c, "a winning line at the end", strings.HasSuffix(replay.Attachments[0].AltText, "Winning: row a1-d1."), true)

	c.Restart(time.Minute)
	screen := abroad.TapsOn(replay, "Review").Private("key moment", "Player 2 played **c1**")
	abroad.TapsOn(abroad.TapsOn(screen, "Start").Private("Player 1 gave"), "Post replay").Public("0a1 2b1")

	invoke("quarto review", "lines:f ab3").Private("Pasted game", "played **b3**")
	invoke("quarto review", "lines:f 0a1 1a1").Private("Turn 2", "is taken")
	invoke("quarto review", "lines:3").Private("no moves")
	invoke("quarto review", "12345").Private("no such finished game")
}

func TestAFullGameTakesSixteenTaps(t *testing.T) {
	reader := bottest.NewClub(t).Person("reader")
	screen := reader.TapsOn(reader.Types("/quarto review game:squares:f "+bottest.DrawnBoard+" draw"), "Start")
	for range 16 {
		screen = reader.TapsOn(screen, "Next ›")
	}
	screen.Says("turn 17/17")
}

func TestAPastedLinePassesTheGuardAtEveryTap(t *testing.T) {
	c := bottest.NewClub(t)
	winner, loser := giftedGame(c)
	const line = "game:lines:3 0a1 2b1 4c1 6d1 quarto"
	screen, replay := loser.Types("/quarto review "+line), loser.Types("/quarto replay "+line)
	retry := loser.TapsOn(screen, "Retry")

	c.Seat(winner, loser, "")
	for _, refused := range []bottest.Message{
		loser.Types("/quarto review " + line), loser.Types("/quarto replay " + line), loser.TapsOn(replay, "Review"),
		loser.TapsOn(screen, "Next ›"), loser.TapsOn(screen, "Post replay"), loser.TapsOn(retry, retry.Spot(1)),
	} {
		refused.Private("Analysis is closed")
	}
	// A game that was really played here is not a position of one's choosing.
	loser.Types("/quarto review game:1").Private("key moment")

	slow := c.Seat(c.Person("third"), c.Person("fourth"), "pace:daily")
	slow.Play("0a1 1b2 2c3 7a4")
	slow.Mover.Types("/quarto review game:lines:f 0d1 1c2 2b3 7d4 8a1").Private("too close")
	slow.Mover.Types("/quarto review game:lines:f 0d1 1c2").Private("Pasted game")
}

func TestAQuartoThatCouldNotBeStolenIsNoMissedSteal(t *testing.T) {
	game := bottest.NewClub(t).NewTable("traits:colour")
	game.Play("0a1 2b1 4c1 1d1")
	barred := game.Mover
	barred.Taps("Quarto!").Says("Wrong call")
	game.Play("3a2 6b2 5c2 7d2")
	barred.Taps("Quarto!").Says("no more steals")
	game.Play("8b3 9a3 ab4 bd4")
	barred.Types("/quarto resign")
	barred.Types("/quarto replay").Public(" ab4+ bd4 ")
}

func TestAReviewSkipsWhatWasTakenBackAndSpeaksItsReadersLanguage(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable(twoTraits)
	game.Play("0d4")
	game.Mover.Taps("Take back")
	game.Mover.Taps("a1")
	game.Mover.Types("/quarto resign")

	reader := c.Join(discordsim.User{Name: "third", Locale: "fr"})
	reader.TapsOn(game.Mover.Board(), "Review").Private("sans erreur décisive", "a abandonné", "joue **a1**", "Partie 1")
}

func TestOnlyFinishedGamesOfTheServerAreShown(t *testing.T) {
	c := bottest.NewClub(t)
	winner, loser := giftedGame(c)
	stranger := c.Person("third")
	abroad := winner.In(c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "abroad"}), "quarto"))
	live := c.Seat(c.Person("fourth"), c.Person("fifth"), "")

	for _, command := range []string{"/quarto review", "/quarto replay"} {
		stranger.Types(command).Private("no such finished game")
		stranger.Types(command + " game:#1").Says("Game 1")
		abroad.Types(command + " game:1").Private("no such finished game")
		live.Mover.Types(command + " game:2").Private("isn't over yet")
		winner.Types(command + " game:last").Private("by its number")
	}
	live.Mover.Types("/quarto resign").Offers("Rematch")
	live.Mover.Types("/quarto review game:2").Private("before its first move")

	bottest.Equal(c, "suggestions", winner.Suggested("/quarto review game:won"), "Game 1 · won against "+loser.User.Name)
	bottest.Equal(c, "suggestions that don't fit", winner.Suggested("/quarto review game:7"), "")
	bottest.Equal(c, "suggestions abroad", abroad.Suggested("/quarto replay game:"), "")
}

func TestAReplayIsPublicAndPingsNobody(t *testing.T) {
	c := bottest.NewClub(t)
	winner, loser := giftedGame(c)
	pings := len(c.Sim.Pings(winner.User.ID))
	replay := loser.Taps("Replay").WonBy(winner).Says("`lines:3 0a1 2b1 4c1 6d1 quarto`").Offers("Review")
	winner.WasPinged(pings)

	file, _ := replay.Attachment("replay.gif")
	animation, err := gif.DecodeAll(bytes.NewReader(file.Data))
	c.Must(err)
	bottest.Equal(c, "frames", len(animation.Image), 9)
	bottest.Equal(c, "a winning line at the end", strings.HasSuffix(file.AltText, "Winning: row a1-d1."), true)
}

func TestAGameFromASetUpPositionIsReviewedAndDownloaded(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	more(player, player.Types("/quarto explore position:024............. - lines:3"), "Play from here")
	player.Gives("6")
	c.Wait(time.Minute)

	screen := player.Types("/quarto review").Private("Game 1 · assisted", "turn 1/2", player.String()+" gave ❌")
	bottest.Equal(c, "a piece is marked as placed last", strings.Contains(screen.Attachments[0].AltText, "Last"), false)
	board := player.TapsOn(screen, "Retry")
	player.TapsOn(board, board.Spot(8)).Private("That piece wins for me")
	player.TapsOn(board, board.Spot(1)).Private("Found it")
	player.TapsOn(screen, "Explore").Private()
	player.Types("/quarto stats").Says("assisted: 0W 0D 1L").Omits("Result kept")

	file, _ := player.TapsOn(player.Types("/quarto history"), "Download").Attachment("quarto-games.txt")
	const line = "024............. - lines:3 6d1 quarto"
	bottest.Equal(c, "the file", string(file.Data), "# Game 1 · 2030-01-01 · first - the bot (Perfect) · assisted\n"+line+"\n\n")
	invocation := discordsim.Invocation{Command: "quarto replay", Options: map[string]string{"game": string(file.Data)}}
	player.Answered(player.Client.Invoke(c.Ctx, invocation)).Public(line)
}
