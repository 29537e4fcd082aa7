package faults_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func newThreadTable(t *testing.T, options string) *bottest.Table {
	t.Helper()
	c := bottest.NewClub(t)
	c.Channel = c.Sim.AddThread(c.Channel, "game")
	game := c.NewTable(options)
	game.Play("0a1")
	return game
}

func endedUnrated(t *bottest.Table) {
	t.Helper()
	t.Mover.Types("/quarto resign").Private()
	t.Mover.Types("/quarto leaderboard").Omits("1L").Omits("1W")
}

func TestRemovalFromAServerClosesItsGamesAndNoOthers(t *testing.T) {
	c := bottest.NewClub(t)
	elsewhere := c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	closed, kept := c.NewTable(""), c.Seat(c.Person("third").In(elsewhere), c.Person("fourth").In(elsewhere), "")
	closed.Play("0a1")
	challenger := c.Person("fifth")
	challenger.Types("/quarto start")
	requests := c.Sim.Count()
	c.Sim.RemoveBot(c.Guild)
	c.Settle()
	bottest.Equal(c, "requests", c.Sim.Count(), requests)

	kept.Give("0")
	c.Sim.AddGuild(c.Guild)
	endedUnrated(closed)
	challenger.Types("/quarto start level:easy").Public()
	bottest.Equal(c, "bare commands registered", c.Sim.Count(discordsim.RoutePutGuildCommands), 3)
}

func TestRemovalDuringAnOutageCostsNobodyTheGame(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Stop()
	game.Sim.RemoveBot(game.Guild)
	game.Restart(time.Minute)
	game.Wait(5 * time.Minute)
	game.Sim.AddGuild(game.Guild)
	endedUnrated(game)
}

func TestAnUnavailableServerIsAnOutageAndNotARemoval(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Wait(time.Minute)
	game.Sim.MakeUnavailable(game.Guild)
	game.Settle()
	requests := game.Sim.Count()
	game.Pass(6 * time.Minute)
	bottest.Equal(game.Club, "requests", game.Sim.Count(), requests)

	game.Sim.AddGuild(game.Guild)
	game.Settle()
	game.Wait(10 * time.Second)
	game.Mover.HasOneBoard("choose a piece", game.Countdown(5*time.Minute))
	game.Give("1")
}

func TestAnArchivedThreadIsReopenedByANewBoard(t *testing.T) {
	game := newThreadTable(t, "")
	game.Give("1")
	game.SetThread(discordsim.Archived)
	game.Mover.Presses("b1")
	game.Mover.HasOneBoard("choose a piece")
	game.Give("2")
}

func TestALockedThreadEndsTheGameUnrated(t *testing.T) {
	game := newThreadTable(t, "")
	game.Wait(time.Minute)
	game.SetThread(discordsim.Locked)
	requests := game.Sim.Count()
	game.Pass(5 * time.Minute)
	bottest.Equal(game.Club, "tries at showing the end", game.Sim.Count()-requests, 1)
	game.SetThread(discordsim.Active)
	endedUnrated(game)
}

func TestUnlockingAThreadBringsTheBoardAndTheTimeBack(t *testing.T) {
	game := newThreadTable(t, "")
	game.SetThread(discordsim.Locked)
	game.Wait(time.Minute)
	game.Wait(3 * time.Minute)
	game.SetThread(discordsim.Active)
	game.Mover.HasOneBoard("choose a piece", game.Countdown(5*time.Minute))
}

func TestAPermissionGivenBackBringsTheBoardBack(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	game.Must(game.Sim.DeleteMessage(game.Mover.Board().ID))
	game.Settle()
	bottest.Equal(game.Club, "boards", len(game.Mover.Boards()), 0)
	game.Allow(discordsim.DefaultPermissions)
	game.Settle()
	game.Mover.HasOneBoard("choose a piece")
}

func TestABoardTooOldToEditIsReplaced(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	old := game.Play(bottest.Crossroads + " 3d1")
	game.Wait(2 * time.Hour)
	game.Sim.RefuseOldEdits()
	game.Mover.Reacts()
	game.Mover.HasOneBoard("Show it")
	bottest.Equal(game.Club, "a fresh board", game.Mover.Board().ID != old.ID, true)
}

func TestALeaderboardThatAutoModBlocksGoesOutWithoutNames(t *testing.T) {
	c := bottest.NewClub(t)
	rude, polite := c.Person("rude"), c.Person("polite")
	rude.Beats(polite)
	pings := len(c.Sim.Pings(rude.User.ID))
	c.Sim.BlockWords("rude")
	polite.Sends("/quarto leaderboard")
	polite.Latest().Public(rude.String(), "1W 0D 0L").Omits("rude")
	rude.WasPinged(pings)
}

func TestStatsThatAutoModBlocksGoOutWithoutNames(t *testing.T) {
	c := bottest.NewClub(t)
	rude, polite := c.Person("rude"), c.Person("polite")
	rude.Beats(polite)
	pings := len(c.Sim.Pings(rude.User.ID))
	c.Sim.BlockWords("rude")
	polite.Sends("/quarto stats player:@rude")
	polite.Latest().Private("📊 "+rude.String(), "1W 0D 0L").Omits("rude")
	rude.Sends("/quarto stats player:@polite")
	rude.Latest().Private(rude.String() + " against " + polite.String()).Omits("rude")
	rude.WasPinged(pings)
}

func TestABoardThatAutoModBlocksIsNotRetriedAndCostsNobodyTheGame(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Sim.BlockWords("piece")
	game.Pass(time.Minute)
	requests := game.Sim.Count()
	game.Pass(3 * time.Minute)
	bottest.Equal(game.Club, "requests", game.Sim.Count(), requests)
	game.Pass(time.Minute)
	game.Mover.Board().Omits("wins")
	game.Sim.BlockWords()
	endedUnrated(game)
}
