package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

// inTime is within the three seconds that Discord allows for an answer.
const inTime = 2500 * time.Millisecond

// waitsFor lets some time pass until the person's latest message says something. The bot
// doesn't settle meanwhile, since it is waiting for the solver.
func waitsFor(p bottest.Person, atMost time.Duration, text string) bottest.Message {
	p.Helper()
	end := p.Clock.Now().Add(atMost)
	p.Eventually(text, func() bool {
		if len(p.Client.Messages()) > 0 && strings.Contains(p.Latest().Content, text) {
			return true
		}
		if p.Clock.Now().Before(end) {
			p.Clock.Advance(atMost / 100)
		}
		return false
	})
	return p.Latest()
}

func exploresWhileTheSolverIsBusy(t *testing.T) (player bottest.Person, board bottest.Message, release func()) {
	t.Helper()
	player = bottest.NewClub(t).Person("first")
	release = player.App.HoldSolver(player.Ctx)
	t.Cleanup(release)
	_, err := player.Client.StartRun("/quarto explore " + middleGame)
	player.Must(err)
	return player, waitsFor(player, inTime, "Working out").Private(), release
}

func TestLateValuesFillInByThemselves(t *testing.T) {
	player, board, release := exploresWhileTheSolverIsBusy(t)
	bottest.Equal(player.Club, "colours", colours(board), ".??.?..??..?.???")
	release()
	player.Settle()
	bottest.Equal(player.Club, "the message", player.Latest().Says("A draw").ID, board.ID)
	bottest.Equal(player.Club, "colours", colours(player.Latest()), ".==.-..=-..=.=-=")
}

func TestLateValuesNeverReplaceANewerScreen(t *testing.T) {
	player, board, release := exploresWhileTheSolverIsBusy(t)
	_, err := player.Client.StartTap(board.ID, "a2")
	player.Must(err)
	waitsFor(player, inTime, "to **give**").Says("Working out")
	// The bot settles only if this tap has stopped both searches.
	player.TapsOn(player.Latest(), "More")
	release()
	player.Settle()
	player.Latest().Says("7..ed09..1c.5... - lines:f")
}

func TestASearchThatNeverGetsTheSolverOffersToTryAgain(t *testing.T) {
	player, _, release := exploresWhileTheSolverIsBusy(t)
	board := waitsFor(player, 10*time.Minute, "too busy")
	release()
	shows(player.TapsOn(board, "Try again"), middleGame).Says("A draw")
}

func TestTheBotMovesWhileValuesAreAwaited(t *testing.T) {
	explorer, _, _ := exploresWhileTheSolverIsBusy(t)
	player := explorer.Club.Person("second").In(explorer.OtherServer())
	_, err := player.Client.StartRun("/quarto start level:perfect first:opponent")
	player.Must(err)
	waitsFor(player, inTime, "**place**")
	explorer.Latest().Private("Working out")
}
