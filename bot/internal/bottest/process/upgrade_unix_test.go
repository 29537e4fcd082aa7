//go:build unix

package process_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// onEachBackend runs a test with the location of a database that doesn't exist yet.
func onEachBackend(t *testing.T, test func(h bottest.Host, location string)) {
	t.Parallel()
	t.Run("bbolt", func(t *testing.T) {
		h := bottest.NewHost(t)
		test(h, filepath.Join(h.Dir, "quarto.db"))
	})
	t.Run("postgres", func(t *testing.T) {
		h := bottest.NewHost(t)
		test(h, h.NewDatabase().URL())
	})
}

// settledTable starts a game, and waits for the fresh board that pings its challenger.
func settledTable(c *bottest.Club, options string) *bottest.Table {
	c.Helper()
	challenger := c.Person("first")
	game := c.Seat(challenger, c.Person("second"), options)
	c.Until(func() bool { return len(c.Sim.Pings(challenger.User.ID)) == 1 && len(challenger.Boards()) == 1 })
	return game
}

// A scene plays on the release, and returns the rest, which is played after the
// upgrade on the messages that the release posted.
type scene func(c *bottest.Club) (rest func())

var scenes = []scene{
	func(c *bottest.Club) func() { // A challenge.
		challenger, opponent := c.Person("challenger"), c.Person("opponent")
		challenge := challenger.Types("/quarto start opponent:" + opponent.String()).Public()
		return func() {
			challenger.Types("/quarto start").Private("already have")
			opponent.TapsOn(challenge, "Accept").Public("choose a piece")
		}
	},
	func(c *bottest.Club) func() { // A board that waits for a gift.
		game := settledTable(c, "")
		board := game.Play("0a1")
		return func() { game.Mover.TapsOn(board, board.Rows[1][3].CustomID).Public("**place**") }
	},
	func(c *bottest.Club) func() { // A board that waits for a placement, and then a call.
		game := settledTable(c, "")
		game.Play(bottest.ThreeInARow)
		board := game.Give("3")
		return func() {
			game.Mover.TapsOn(game.Mover.TapsOn(board, "d1").Public(), "Quarto!").WonBy(game.Mover).Says("**1741?** (+241)")
			game.Mover.TapsOn(board, "d2").Private()
		}
	},
	func(c *bottest.Club) func() { // A steal's countdown.
		game := settledTable(c, "")
		game.Play(bottest.ThreeInARow + " 3d1")
		board := game.Give("f")
		return func() { game.Mover.TapsOn(board, "Quarto!").WonBy(game.Mover).Says("A steal") }
	},
	func(c *bottest.Club) func() { // A call that waits to be shown.
		game := settledTable(c, "")
		game.Play(bottest.Crossroads + " 3d1")
		board := game.Mover.Taps("Quarto!").Says("Show it")
		return func() { game.Mover.TapsOn(board, "row a1-d1").WonBy(game.Mover) }
	},
	func(c *bottest.Club) func() { // The last call. No gift is on the spot just placed on, which would pass for a double tap.
		game := settledTable(c, "")
		board := game.Play("7a1 8b1 bc1 ed1 da2 0b2 6d2 9c2 aa3 1b3 cc3 2d3 5a4 fb4 4c4 3d4")
		return func() {
			game.Mover.TapsOn(board, "Pass").Public(game.Waiter.String()+" to play", "call **Quarto!**")
			game.Waiter.Types("/quarto claim line:d").WonBy(game.Waiter)
		}
	},
	func(c *bottest.Club) func() { // A private menu.
		game := settledTable(c, "")
		game.Play("0a1 1b1")
		menu := game.Waiter.Taps("More").Private()
		return func() {
			game.Waiter.TapsOn(game.Waiter.TapsOn(menu, "Resign").Private("Resign this game?"), "Yes, resign").Private("You resigned")
			c.Until(func() bool { return game.Mover.Board().IsResult() })
			game.Mover.Board().WonBy(game.Mover)
		}
	},
	func(c *bottest.Club) func() { // A game against the bot.
		player := c.Person("solo")
		player.Types("/quarto start level:easy").Public()
		c.Until(player.ToMove)
		board := player.Board()
		return func() {
			player.TapsOn(board, board.Rows[1][1].CustomID).Public()
			if _, placed := board.Position().Hand(); placed {
				player.Gives(bottest.Lowest(player.Board().Position().Pool() &^ (1 << 5)).String()).Public()
			}
			c.Until(func() bool {
				_, holding := player.Board().Position().Hand()
				return holding && player.ToMove()
			})
		}
	},
	func(c *bottest.Club) func() { // A puzzle.
		player := c.Person("puzzler")
		puzzle := player.Types("/quarto puzzle difficulty:easy").Private("first try")
		return func() {
			best, err := solver.New(solver.Options{MemoryMB: 4, Threads: 1}).Solve(c.Ctx, puzzle.Position())
			c.Must(err)
			// The bot drops a tap that comes too soon after the puzzle was opened.
			c.Eventually("the solution", func() bool {
				return strings.Contains(player.TapsOn(puzzle, puzzle.Rows[best.Cell/4][best.Cell%4].CustomID).Private().Content, "Solved!")
			})
		}
	},
	func(c *bottest.Club) func() { // A result, with its Rematch and Review, and the ratings and history that follow from it.
		game := settledTable(c, "")
		game.Play(bottest.ThreeInARow + " 3d1")
		winner, loser := game.Mover, game.Waiter
		result := winner.Taps("Quarto!").WonBy(winner).Says("**1741?** (+241)")
		history := winner.Types("/quarto history").Private("Beat", "(+241)")
		return func() {
			bottest.Equal(c, "the history", winner.Types("/quarto history").Content, history.Content)
			loser.Types("/quarto stats").Says("**1259?**")
			rematch := loser.TapsOn(result, "Rematch").Public("rematch")
			winner.TapsOn(rematch, "Accept").Public("choose a piece")
			c.TableOf(winner, loser).Play(bottest.Opening)
			// The second result must build on the whole ratings that the release stored.
			now, newcomer := time.Now(), rating.New()
			second := newcomer.After(newcomer, rating.Win, now).After(newcomer.After(newcomer, rating.Loss, now), rating.Win, now)
			loser.Types("/quarto resign").WonBy(winner).Says(fmt.Sprintf("%s **%.0f?**", winner, second.Value))
		}
	},
	func(c *bottest.Club) func() { // A review. With two traits, its openings are quick to solve.
		game := settledTable(c, "traits:colour,shape")
		game.Play("0a1 2b1 4c1 6d1")
		result := game.Mover.Taps("Quarto!").WonBy(game.Mover)
		return func() {
			game.Waiter.TapsOn(result, "Review").Private()
			c.Until(func() bool { return strings.Contains(game.Waiter.Latest().Content, "turn 4/5 · **key moment**") })
		}
	},
	func(c *bottest.Club) func() { // A page of the leaderboard.
		var last bottest.Person
		for pair := range 6 {
			last = c.Person(fmt.Sprint("loser", pair))
			c.Person(fmt.Sprint("winner", pair)).Beats(last)
		}
		first := last.Types("/quarto leaderboard").Says("Page 1 of 2")
		second := last.TapsOn(first, "Next").Says("Page 2 of 2", "**loser5** · **1259?**")
		return func() {
			names := func(page bottest.Message) string {
				return strings.Join(regexp.MustCompile(`(winner|loser)\d`).FindAllString(page.Content, 10), " ")
			}
			bottest.Equal(c, "the first page", names(last.TapsOn(second, "Previous").Says("Page 1 of 2", "🥇 **1741?**")), names(first))
		}
	},
	func(c *bottest.Club) func() { // An established player, below whom come higher ratings.
		regular := c.Person("regular")
		for index := range 2 {
			regular.Beats(c.Person(fmt.Sprint("weak", index)))
		}
		for index := range 3 {
			c.Person(fmt.Sprint("strong", index)).Beats(regular)
		}
		return func() {
			regular.Types("/quarto leaderboard").Says("**regular** · 2W 0D 3L\n### Not established\n🥈", "strong0 · 1W 0D 0L\n🥉")
		}
	},
}

func TestPlayGoesOnAfterAnUpgradeFromTheRelease(t *testing.T) {
	onEachBackend(t, func(h bottest.Host, location string) {
		settings, release := []string{"QUARTO_DB=" + location, "QUARTO_CLAIM_WINDOW=2m"}, h.Released()
		h.Says("version", nil, 0) // Today's program is built now, while no clock is running.
		running := release.Launch(settings...)
		var rests []func()
		for _, begin := range scenes {
			own := *h.Club
			own.Channel = h.OtherServer()
			rests = append(rests, begin(&own))
		}
		h.Must(running.Process.Signal(syscall.SIGTERM))
		h.Must(running.Wait())

		stored := records(release, settings)
		h.Says("check", settings, 0, "it has format 1", "is sound")
		// Until the first start, the commands on Discord are still the release's.
		h.Says("doctor", settings, 1, `ok +database .* is sound`, `note +database +it has format 1`, `PROBLEM +commands .*from another version`)
		bottest.Equal(h.Club, "today's export of format 1", records(h, settings), stored)
		release.Says("check", settings, 0, "is sound")

		running = h.Launch(settings...)
		h.Logged("the database is migrated")
		for _, rest := range rests {
			rest()
		}
		h.Kill(running)
		bottest.Equal(h.Club, "records set aside", len(h.Sound(location).SetAside), 0)
		release.Refuses("comes from a newer quartobot", settings...)
		if !store.IsPostgres(location) {
			h.Logged("copy=" + location + ".format1")
			bottest.Equal(h.Club, "the release's export of the copy", records(release, []string{"QUARTO_DB=" + location + ".format1"}), stored)
		}
	})
}

// records returns an export from its ids on, which leaves out only its format, and that it has no tournament.
func records(h bottest.Host, settings []string) string {
	h.Helper()
	exported, err := h.Tool("export", nil, settings...)
	if err != nil {
		h.Fatalf("%v: %.500s", err, exported)
	}
	_, rest, _ := strings.Cut(exported, `"lastIds"`)
	return strings.Replace(rest, `,"tournaments":0`, "", 1)
}

func TestAReleaseThatIsLeftRunningHarmsNothing(t *testing.T) {
	h := bottest.NewHost(t)
	location := h.NewDatabase().URL()
	settings := []string{"QUARTO_DB=" + location}
	running := h.Released().Launch(settings...)
	game := settledTable(h.Club, "")
	board := game.Give("7")

	migrated, err := store.Open(h.Ctx, location)
	h.Must(err)
	h.Must(migrated.Close())
	// The release takes the game for unreadable, and tries to set it aside.
	game.Mover.TapsOn(board, "a1").Private()
	h.UntilLogged("quartobot_was_upgraded_so_stop_this_older_release")
	h.Kill(running)

	bottest.Equal(h.Club, "records set aside", len(h.Sound(location).SetAside), 0)
	h.Launch(settings...)
	game.Mover.TapsOn(board, "a1").Public("choose a piece")
}
