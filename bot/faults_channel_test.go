package bot_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func newThreadTable(t *testing.T, options string) *table {
	t.Helper()
	c := newClub(t)
	c.channel = c.sim.AddThread(c.channel, "game")
	game := c.newTable(options)
	game.play("0a1")
	return game
}

func (c *club) setThread(state discordsim.ThreadState) {
	c.Helper()
	c.must(c.sim.SetThreadState(c.channel.ID, state))
	c.settle()
}

func (t *table) endedUnrated() {
	t.Helper()
	t.mover.types("/quarto resign").private()
	t.mover.types("/quarto leaderboard").omits("1L").omits("1W")
}

func TestRemovalFromAServerClosesItsGamesAndNoOthers(t *testing.T) {
	c := newClub(t)
	elsewhere := c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	closed, kept := c.newTable(""), c.seat(c.person("third").in(elsewhere), c.person("fourth").in(elsewhere), "")
	closed.play("0a1")
	challenger := c.person("fifth")
	challenger.types("/quarto start")
	requests := c.sim.Count()
	c.sim.RemoveBot(c.guild)
	c.settle()
	equal(c, "requests", c.sim.Count(), requests)

	kept.give("0")
	c.sim.AddGuild(c.guild)
	closed.endedUnrated()
	challenger.types("/quarto start level:easy").public()
	equal(c, "bare commands registered", c.sim.Count(discordsim.RoutePutGuildCommands), 3)
}

func TestRemovalDuringAnOutageCostsNobodyTheGame(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.stop()
	game.sim.RemoveBot(game.guild)
	game.restart(time.Minute)
	game.wait(5 * time.Minute)
	game.sim.AddGuild(game.guild)
	game.endedUnrated()
}

func TestAnUnavailableServerIsAnOutageAndNotARemoval(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.wait(time.Minute)
	game.sim.MakeUnavailable(game.guild)
	game.settle()
	requests := game.sim.Count()
	game.pass(6 * time.Minute)
	equal(game.club, "requests", game.sim.Count(), requests)

	game.sim.AddGuild(game.guild)
	game.settle()
	game.wait(10 * time.Second)
	game.mover.hasOneBoard("choose a piece", game.countdown(5*time.Minute))
	game.give("1")
}

func TestAnArchivedThreadIsReopenedByANewBoard(t *testing.T) {
	game := newThreadTable(t, "")
	game.give("1")
	game.setThread(discordsim.Archived)
	game.mover.presses("b1")
	game.mover.hasOneBoard("choose a piece")
	game.give("2")
}

func TestALockedThreadEndsTheGameUnrated(t *testing.T) {
	game := newThreadTable(t, "")
	game.wait(time.Minute)
	game.setThread(discordsim.Locked)
	requests := game.sim.Count()
	game.pass(5 * time.Minute)
	equal(game.club, "tries at showing the end", game.sim.Count()-requests, 1)
	game.setThread(discordsim.Active)
	game.endedUnrated()
}

func TestUnlockingAThreadBringsTheBoardAndTheTimeBack(t *testing.T) {
	game := newThreadTable(t, "")
	game.setThread(discordsim.Locked)
	game.wait(time.Minute)
	game.wait(3 * time.Minute)
	game.setThread(discordsim.Active)
	game.mover.hasOneBoard("choose a piece", game.countdown(5*time.Minute))
}

func TestAPermissionGivenBackBringsTheBoardBack(t *testing.T) {
	game := newClub(t).newTable("")
	game.allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	game.must(game.sim.DeleteMessage(game.mover.board().ID))
	game.settle()
	equal(game.club, "boards", len(game.mover.boards()), 0)
	game.allow(discordsim.DefaultPermissions)
	game.settle()
	game.mover.hasOneBoard("choose a piece")
}

func TestABoardTooOldToEditIsReplaced(t *testing.T) {
	game := newClub(t).newTable("pace:daily")
	old := game.play(crossroads + " 3d1")
	game.wait(2 * time.Hour)
	game.sim.RefuseOldEdits()
	game.mover.reacts()
	game.mover.hasOneBoard("Show it")
	equal(game.club, "a fresh board", game.mover.board().ID != old.ID, true)
}

func TestALeaderboardThatAutoModBlocksGoesOutWithoutNames(t *testing.T) {
	c := newClub(t)
	rude, polite := c.person("rude"), c.person("polite")
	rude.beats(polite)
	pings := len(c.sim.Pings(rude.user.ID))
	c.sim.BlockWords("rude")
	polite.sends("/quarto leaderboard")
	polite.latest().public(rude.String(), "1W 0D 0L").omits("rude")
	rude.wasPinged(pings)
}

func TestStatsThatAutoModBlocksGoOutWithoutNames(t *testing.T) {
	c := newClub(t)
	rude, polite := c.person("rude"), c.person("polite")
	rude.beats(polite)
	pings := len(c.sim.Pings(rude.user.ID))
	c.sim.BlockWords("rude")
	polite.sends("/quarto stats player:@rude")
	polite.latest().public("📊 "+rude.String(), "1W 0D 0L").omits("rude")
	rude.sends("/quarto stats player:@polite")
	rude.latest().public(rude.String() + " against " + polite.String()).omits("rude")
	rude.wasPinged(pings)
}

func TestABoardThatAutoModBlocksIsNotRetriedAndCostsNobodyTheGame(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.sim.BlockWords("piece")
	game.pass(time.Minute)
	requests := game.sim.Count()
	game.pass(3 * time.Minute)
	equal(game.club, "requests", game.sim.Count(), requests)
	game.pass(time.Minute)
	game.mover.board().omits("wins")
	game.sim.BlockWords()
	game.endedUnrated()
}
