package transcripts_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

var puzzleOracle = sync.OnceValue(func() *solver.Solver { return solver.New(solver.Options{MemoryMB: 4, Threads: 1}) })

// tapsSpot taps the grid of a private board, after a moment's thought.
func tapsSpot(p bottest.Person, seen bottest.Message, spot int) bottest.Message {
	p.Helper()
	p.Wait(time.Second)
	return p.TapsOn(seen, seen.Spot(spot)).Private()
}

func bestTurn(m bottest.Message) solver.Solution {
	m.Club.Helper()
	solution, err := puzzleOracle().Solve(m.Club.Ctx, m.Position())
	m.Club.Must(err)
	return solution
}

func giveInstruction(placing bottest.Message) string {
	if strings.Contains(placing.Content, "💡") {
		return "💡 Give"
	}
	return "choose a piece"
}

// reachesLastTurn plays the best moves until only the Quarto is left to make.
func reachesLastTurn(p bottest.Person, seen bottest.Message) bottest.Message {
	p.Helper()
	for best := bestTurn(seen); best.HasPiece; best = bestTurn(seen) {
		seen = tapsSpot(p, tapsSpot(p, seen, int(best.Cell)).Says(giveInstruction(seen)), int(best.Piece)).Says("Right!")
	}
	return seen
}

func solves(p bottest.Person, seen bottest.Message) bottest.Message {
	p.Helper()
	seen = reachesLastTurn(p, seen)
	return tapsSpot(p, seen, int(bestTurn(seen).Cell)).Says("Solved!")
}

func missesTheQuarto(p bottest.Person, seen bottest.Message) bottest.Message {
	p.Helper()
	seen = reachesLastTurn(p, seen)
	hand, _ := seen.Position().Hand()
	return tapsSpot(p, seen, int(bottest.Lowest(seen.Position().Free()&^seen.Position().WinningCells(hand)))).Says("No Quarto")
}

func puzzleStanding(p bottest.Person) (standing store.Puzzles) {
	p.Helper()
	p.Must(p.App.Store().View(p.Ctx, func(tx *store.Tx) error {
		player, err := tx.Player(store.ServerID(p.Guild.ID), store.UserID(p.User.ID))
		if err == nil {
			standing = player.Puzzles
		}
		return err
	}))
	return standing
}

func opensDaily(p bottest.Person) bottest.Message {
	p.Helper()
	return p.Types("/quarto puzzle difficulty:daily").Private("Daily puzzle")
}

func TestEachDifficultyIsPlayedOutInOnePrivateMessage(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	for index, difficulty := range []string{"easy", "medium", "hard", "expert"} {
		opened := player.Types("/quarto puzzle difficulty:" + difficulty).Private("first try")
		bottest.Equal(c, "placements", bestTurn(opened).Placements, 2*index+1)
		solved := solves(player, opened).Says("Rating **", "(+").Offers("Next puzzle", "Daily puzzle")
		bottest.Equal(c, "the message", solved.ID, opened.ID)
		next := player.TapsOn(solved, "Next puzzle").Private("first try")
		bottest.Equal(c, "placements of the next", bestTurn(next).Placements, 2*index+1)
	}
	bottest.Equal(c, "first tries", puzzleStanding(player).Rated, store.Tally{Wins: 4})
	bottest.Equal(c, "messages that others see", len(c.Person("second").Client.Messages()), 0)
}

func TestAWrongMoveIsRefutedAndOnlyTheFirstTryIsRated(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	opened := player.Types("/quarto puzzle difficulty:medium")
	giving := tapsSpot(player, opened, int(bestTurn(opened).Cell))
	fatal := bottest.Lowest(giving.Position().Pool() &^ giving.Position().SafeGifts())
	refuted := tapsSpot(player, giving, int(fatal)).Says("That piece wins for me", "was right: give another", "(-").Offers("Try again", "Solution", "Next puzzle")
	bottest.Equal(c, "the picture shows the Quarto", strings.Contains(refuted.Attachments[0].AltText, "Winning: "), true)
	before := puzzleStanding(player).Rating

	kept := player.TapsOn(refuted, "Try again").Says("choose a piece")
	bottest.Equal(c, "the position with the right placement", kept.Position(), giving.Position())
	again := player.TapsOn(kept, "Take back")
	bottest.Equal(c, "the position", again.Position(), opened.Position())
	lastTurn := player.TapsOn(missesTheQuarto(player, again), "Try again").Says("to make a Quarto")
	solves(player, lastTurn)
	bottest.Equal(c, "the rating", puzzleStanding(player).Rating, before)
	bottest.Equal(c, "first tries", puzzleStanding(player).Rated, store.Tally{Losses: 1})
}

func TestTheSolutionLeadsToTheWinAndCountsAsAFailure(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	opened := opensDaily(player)
	shown := player.TapsOn(opened, "Solution").Says("💡 Place on", "then give", "(-")
	lastTurn := reachesLastTurn(player, shown)
	solves(player, lastTurn.Says("💡 Place on **"+bestTurn(lastTurn).Cell.String())).Says("You saw the solution")
	opensDaily(player).Says("Solved!", "You saw the solution", "unrated")
	bottest.Equal(c, "the streak", puzzleStanding(player).Streak, 0)
}

func TestTryingAgainRemovesAWrongPlacement(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	opened := player.Types("/quarto puzzle difficulty:medium")
	giving := tapsSpot(player, opened, int(wrongCell(opened)))
	refuted := tapsSpot(player, giving, int(bottest.Lowest(giving.Position().Pool()))).Says("already a mistake")
	bottest.Equal(player.Club, "the position", player.TapsOn(refuted, "Try again").Position(), opened.Position())
}

// wrongCell returns a cell after which the win is gone.
func wrongCell(m bottest.Message) engine.Cell {
	m.Club.Helper()
	for cell := range m.Position().Free().All() {
		placed, _ := m.Position().Place(cell)
		wins, err := puzzleOracle().AtLeast(m.Club.Ctx, placed, solver.Win)
		if m.Club.Must(err); !wins {
			return cell
		}
	}
	m.Club.Fatal("every cell wins")
	return 0
}

func TestTheSolutionGivesOneInstructionAtATime(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	opened := player.Types("/quarto puzzle difficulty:medium")
	c.Wait(time.Second)
	best, shown := bestTurn(opened), player.TapsOn(opened, "Solution")
	strayed := tapsSpot(player, shown, int(wrongCell(opened))).Says("**Take back**, then place on **" + best.Cell.String()).Omits("choose a piece").Omits("give")
	tapsSpot(player, player.TapsOn(strayed, "Take back"), int(best.Cell)).Says("💡 Give").Omits("choose a piece").Omits("Place on")
}

func TestASolvedDailyPuzzleStaysSolvedForItsDay(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	solved := solves(player, opensDaily(player))
	again := opensDaily(player).Says("Solved!", "streak: **1**").Offers("Next puzzle")
	solves(player, player.TapsOn(again, "Next puzzle"))
	bottest.Equal(c, "the position after another puzzle", opensDaily(player).Says("Solved!").Position(), solved.Position())
	c.Wait(bottest.Day)
	opensDaily(player).Says("first try")
}

func TestAPuzzleSurvivesARestartAndWaitsToBeFinished(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	opened := player.Types("/quarto puzzle difficulty:hard")
	giving := tapsSpot(player, opened, int(bottest.Lowest(opened.Position().Free())))
	c.Restart(time.Hour)
	back := player.TapsOn(giving, "Take back").Says("first try")
	bottest.Equal(c, "the position", back.Position(), opened.Position())
	bottest.Equal(c, "the position asked for again", player.Types("/quarto puzzle difficulty:hard").Position(), opened.Position())
	solves(player, back).Says("(+")
}

func TestADoubleTapGivesNoPieceInAPuzzle(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	opened := player.Types("/quarto puzzle difficulty:expert")
	spot := int(bottest.Lowest(opened.Position().Free() & engine.Set[engine.Cell](opened.Position().Pool())))
	giving := tapsSpot(player, opened, spot)
	player.Hastily(aBlink).TapsOn(giving, giving.Rows[spot/4][spot%4].CustomID).Private("double tap")
	player.Hastily(aBlink).TapsOn(giving, "Solution").Private("double tap")
	bottest.Equal(c, "first tries", puzzleStanding(player).Rated.Games(), 0)
	tapsSpot(player, giving, spot).Omits("double tap").Omits("choose a piece")
}

func TestRepeatedStaleAndForgedTapsEarnNothing(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	lastTurn := reachesLastTurn(player, opensDaily(player))
	cell := int(bestTurn(lastTurn).Cell)
	var taps []*discordsim.Pending
	for range 5 {
		tap, err := player.Client.StartTapStale(lastTurn.Message, engine.Cell(cell).String())
		c.Must(err)
		taps = append(taps, tap)
	}
	for _, tap := range taps {
		player.Answered(tap.Wait(c.Ctx)).Says("Solved!")
	}
	earned := puzzleStanding(player)
	bottest.Equal(c, "wins and streak", [2]int{earned.Rated.Wins, earned.Streak}, [2]int{1, 1})

	forge := func(by bottest.Person, on bottest.Message, id string) bottest.Message {
		return by.Answered(by.Client.TapCustomID(c.Ctx, on.Message, id))
	}
	c.Wait(time.Second)
	for _, tap := range []string{"spot:0", "back:0", "show:0", "win:0"} {
		forge(player, lastTurn, fmt.Sprintf("1:solve:0:%d:%s", earned.Step, tap)).Private("no longer works")
	}
	forge(player, lastTurn, "1:puzzle:0:0:yesterday:").Private("no longer works")
	reopened := player.Types("/quarto puzzle")
	taken := bottest.Lowest(^reopened.Position().Free())
	for _, spot := range []string{"16", "-1", "", "x", fmt.Sprint(int(taken))} {
		forge(player, reopened, fmt.Sprintf("1:solve:0:%d:spot:%s", earned.Step+1, spot)).Private("no longer works")
	}
	tapsSpot(player, lastTurn, cell).Says("out of date").Omits("Solved")
	opensDaily(player).Says("Solved!", "streak: **1**", "unrated")
	bottest.Equal(c, "the rating", puzzleStanding(player).Rating, earned.Rating)

	other := c.Person("second")
	forge(other, other.Types("/quarto help"), lastTurn.Rows[cell/4][cell%4].CustomID).Private("no longer works")
	bottest.Equal(c, "another's first tries", puzzleStanding(other).Rated.Games(), 0)
}

func TestTheDailyPuzzleIsEveryonesUntilMidnightUTC(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	stranger := c.Person("second").In(c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "games"))
	today := opensDaily(player).Position()
	c.Wait(12*time.Hour - time.Second)
	bottest.Equal(c, "another server's", stranger.TapsOn(stranger.Types("/quarto help"), "Daily puzzle").Position(), today)
	c.Wait(time.Second)
	bottest.Equal(c, "the same after midnight", opensDaily(player).Position() == today, false)
}

func TestAStreakCountsDaysInARow(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	solves(player, opensDaily(player)).Says("streak: **1**", fmt.Sprintf("<t:%d:R>", time.Date(2030, 1, 2, 0, 0, 0, 0, time.UTC).Unix()))

	// A second try keeps the streak, and so does finishing just after midnight.
	c.Wait(24 * time.Hour)
	solves(player, player.TapsOn(missesTheQuarto(player, opensDaily(player)), "Try again")).Says("streak: **2**")
	c.Wait(35 * time.Hour)
	late := opensDaily(player)
	c.Wait(90 * time.Minute)
	solves(player, late).Says("streak: **3**", "Today's puzzle is ready").Omits("<t:").Offers("Next puzzle", "Daily puzzle")

	forgotten := opensDaily(player)
	bottest.Equal(c, "the streak", puzzleStanding(player).StreakAt(c.Clock.Now()), 3)
	c.Wait(25 * time.Hour)
	solves(player, forgotten).Says("day is over")
	bottest.Equal(c, "the streak after a missed day", puzzleStanding(player).StreakAt(c.Clock.Now()), 0)
	solves(player, opensDaily(player)).Says("streak: **1** (best: 3)")
}

func TestAPuzzleSpeaksItsReadersLanguage(t *testing.T) {
	french := bottest.NewClub(t).Join(discordsim.User{Name: "first", Locale: "fr"})
	opened := french.Types("/quarto problème").Private("Problème", "Gagne en un coup")
	french.Wait(time.Second)
	french.TapsOn(french.TapsOn(opened, "Solution").Says("💡 Place en"), "Problème suivant").Says("premier essai")
}

func TestAPuzzleCantBeSkippedByAskingForAnother(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	title := func(difficulty string) string {
		return strings.SplitN(player.Types("/quarto puzzle difficulty:"+difficulty).Private("Puzzle").Content, "\n", 2)[0]
	}
	hard := title("hard")
	title("easy")
	bottest.Equal(player.Club, "the hard puzzle", title("hard"), hard)
}
