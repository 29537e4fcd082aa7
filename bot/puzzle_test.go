package bot_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

var puzzleOracle = sync.OnceValue(func() *solver.Solver { return solver.New(solver.Options{MemoryMB: 4, Threads: 1}) })

// tapsSpot taps the grid of a private board, after a moment's thought.
func (p person) tapsSpot(seen message, spot int) message {
	p.Helper()
	p.wait(time.Second)
	return p.tapsOn(seen, seen.Rows[spot/4][spot%4].CustomID).private()
}

func (m message) bestTurn() solver.Solution {
	m.club.Helper()
	solution, err := puzzleOracle().Solve(m.club.ctx, m.position())
	m.club.must(err)
	return solution
}

// reachesLastTurn plays the best moves until only the Quarto is left to make.
func (p person) reachesLastTurn(seen message) message {
	p.Helper()
	for best := seen.bestTurn(); best.HasPiece; best = seen.bestTurn() {
		seen = p.tapsSpot(p.tapsSpot(seen, int(best.Cell)).says("choose a piece"), int(best.Piece)).says("Right!")
	}
	return seen
}

func (p person) solves(seen message) message {
	p.Helper()
	seen = p.reachesLastTurn(seen)
	return p.tapsSpot(seen, int(seen.bestTurn().Cell)).says("Solved!")
}

func (p person) missesTheQuarto(seen message) message {
	p.Helper()
	seen = p.reachesLastTurn(seen)
	hand, _ := seen.position().Hand()
	return p.tapsSpot(seen, int(firstOf(seen.position().Free()&^seen.position().WinningCells(hand)))).says("No Quarto")
}

func (p person) puzzleStanding() (standing store.Puzzles) {
	p.Helper()
	p.must(p.process.Store().View(p.ctx, func(tx *store.Tx) error {
		player, err := tx.Player(store.ServerID(p.guild.ID), store.UserID(p.user.ID))
		if err == nil {
			standing = player.Puzzles
		}
		return err
	}))
	return standing
}

func (p person) opensDaily() message {
	p.Helper()
	return p.types("/quarto puzzle difficulty:daily").private("Daily puzzle")
}

func TestEachDifficultyIsPlayedOutInOnePrivateMessage(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	for index, difficulty := range []string{"easy", "medium", "hard", "expert"} {
		opened := player.types("/quarto puzzle difficulty:" + difficulty).private("first try")
		equal(c, "placements", opened.bestTurn().Placements, 2*index+1)
		solved := player.solves(opened).says("Your puzzle rating", "(+").offers("Next puzzle", "Daily puzzle")
		equal(c, "the message", solved.ID, opened.ID)
		next := player.tapsOn(solved, "Next puzzle").private("first try")
		equal(c, "placements of the next", next.bestTurn().Placements, 2*index+1)
	}
	equal(c, "first tries", player.puzzleStanding().Rated, store.Tally{Wins: 4})
	equal(c, "messages that others see", len(c.person("second").client.Messages()), 0)
}

func TestAWrongMoveIsRefutedAndOnlyTheFirstTryIsRated(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	opened := player.types("/quarto puzzle difficulty:medium")
	giving := player.tapsSpot(opened, int(opened.bestTurn().Cell))
	fatal := firstOf(giving.position().Pool() &^ giving.position().SafeGifts())
	refuted := player.tapsSpot(giving, int(fatal)).says("That piece wins for me", "was right: give another", "(-").offers("Try again", "Solution", "Next puzzle")
	equal(c, "the picture shows the Quarto", strings.Contains(refuted.Attachments[0].AltText, "Winning: "), true)
	before := player.puzzleStanding().Rating

	again := player.tapsOn(refuted, "Try again")
	equal(c, "the position", again.position(), opened.position())
	lastTurn := player.tapsOn(player.missesTheQuarto(again), "Try again").says("to make a Quarto")
	player.solves(lastTurn)
	equal(c, "the rating", player.puzzleStanding().Rating, before)
	equal(c, "first tries", player.puzzleStanding().Rated, store.Tally{Losses: 1})
}

func TestTheSolutionLeadsToTheWinAndCountsAsAFailure(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	opened := player.opensDaily()
	player.tapsOn(opened, "Solution").private("double tap")
	c.wait(time.Second)
	shown := player.tapsOn(opened, "Solution").says("💡 Place on", "then give", "(-")
	lastTurn := player.reachesLastTurn(shown)
	player.solves(lastTurn.says("💡 Place on **" + lastTurn.bestTurn().Cell.String())).says("You saw the solution")
	player.solves(player.opensDaily()).says("You saw the solution", "unrated")
	equal(c, "the streak", player.puzzleStanding().Streak, 0)
}

func TestAPuzzleSurvivesARestartAndWaitsToBeFinished(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	opened := player.types("/quarto puzzle difficulty:hard")
	giving := player.tapsSpot(opened, int(firstOf(opened.position().Free())))
	c.restart(time.Hour)
	back := player.tapsOn(giving, "Take back").says("first try")
	equal(c, "the position", back.position(), opened.position())
	equal(c, "the position asked for again", player.types("/quarto puzzle difficulty:hard").position(), opened.position())
	player.solves(back).says("(+")
}

func TestADoubleTapGivesNoPieceInAPuzzle(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	opened := player.types("/quarto puzzle difficulty:expert")
	spot := int(firstOf(opened.position().Free() & engine.Set[engine.Cell](opened.position().Pool())))
	giving := player.tapsSpot(opened, spot)
	player.tapsOn(giving, giving.Rows[spot/4][spot%4].CustomID).private("double tap")
	equal(c, "first tries", player.puzzleStanding().Rated.Games(), 0)
	player.tapsSpot(giving, spot).omits("double tap").omits("choose a piece")
}

func TestRepeatedStaleAndForgedTapsEarnNothing(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	lastTurn := player.reachesLastTurn(player.opensDaily())
	cell := int(lastTurn.bestTurn().Cell)
	var taps []*discordsim.Pending
	for range 5 {
		tap, err := player.client.StartTapStale(lastTurn.Message, engine.Cell(cell).String())
		c.must(err)
		taps = append(taps, tap)
	}
	for _, tap := range taps {
		player.answered(tap.Wait(c.ctx)).says("Solved!")
	}
	earned := player.puzzleStanding()
	equal(c, "wins and streak", [2]int{earned.Rated.Wins, earned.Streak}, [2]int{1, 1})

	forge := func(by person, on message, id string) message {
		return by.answered(by.client.TapCustomID(c.ctx, on.Message, id))
	}
	c.wait(time.Second)
	for _, tap := range []string{"spot:0", "back:0", "show:0", "win:0"} {
		forge(player, lastTurn, fmt.Sprintf("1:solve:0:%d:%s", earned.Step, tap)).private("no longer works")
	}
	forge(player, lastTurn, "1:puzzle:0:0:yesterday:").private("no longer works")
	reopened := player.opensDaily().says("unrated")
	taken := firstOf(^reopened.position().Free())
	for _, spot := range []string{"16", "-1", "", "x", fmt.Sprint(int(taken))} {
		forge(player, reopened, fmt.Sprintf("1:solve:0:%d:spot:%s", earned.Step+1, spot)).private("no longer works")
	}
	player.tapsSpot(lastTurn, cell).says("out of date").omits("Solved")
	player.solves(reopened).says("streak: **1**", "unrated")
	equal(c, "the rating", player.puzzleStanding().Rating, earned.Rating)

	other := c.person("second")
	forge(other, other.types("/quarto help"), lastTurn.Rows[cell/4][cell%4].CustomID).private("no longer works")
	equal(c, "another's first tries", other.puzzleStanding().Rated.Games(), 0)
}

func TestTheDailyPuzzleIsEveryonesUntilMidnightUTC(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	stranger := c.person("second").in(c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "other"}), "games"))
	today := player.opensDaily().position()
	c.wait(12*time.Hour - time.Second)
	equal(c, "another server's", stranger.tapsOn(stranger.types("/quarto help"), "Daily puzzle").position(), today)
	c.wait(time.Second)
	equal(c, "the same after midnight", player.opensDaily().position() == today, false)
}

func TestAStreakCountsDaysInARow(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	player.solves(player.opensDaily()).says("streak: **1**", fmt.Sprintf("<t:%d:R>", time.Date(2030, 1, 2, 0, 0, 0, 0, time.UTC).Unix()))

	// A second try keeps the streak, and so does finishing just after midnight.
	c.wait(24 * time.Hour)
	player.solves(player.tapsOn(player.missesTheQuarto(player.opensDaily()), "Try again")).says("streak: **2**")
	c.wait(35 * time.Hour)
	late := player.opensDaily()
	c.wait(90 * time.Minute)
	player.solves(late).says("streak: **3**")

	forgotten := player.opensDaily()
	equal(c, "the streak", player.puzzleStanding().StreakAt(c.clock.Now()), 3)
	c.wait(25 * time.Hour)
	player.solves(forgotten).says("day is over")
	equal(c, "the streak after a missed day", player.puzzleStanding().StreakAt(c.clock.Now()), 0)
	player.solves(player.opensDaily()).says("streak: **1** (best: 3)")
}

func TestAPuzzleSpeaksItsReadersLanguage(t *testing.T) {
	french := newClub(t).join(discordsim.User{Name: "first", Locale: "fr"})
	opened := french.types("/quarto problème").private("Problème", "Gagne en un coup")
	french.wait(time.Second)
	french.tapsOn(french.tapsOn(opened, "Solution").says("💡 Place en"), "Problème suivant").says("premier essai")
}

func TestAPuzzleCantBeSkippedByAskingForAnother(t *testing.T) {
	player := newClub(t).person("first")
	title := func(difficulty string) string {
		return strings.SplitN(player.types("/quarto puzzle difficulty:"+difficulty).private("Puzzle").Content, "\n", 2)[0]
	}
	hard := title("hard")
	title("easy")
	equal(player.club, "the hard puzzle", title("hard"), hard)
}
