package process_test

import (
	"fmt"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/store"
)

// playTournaments leaves a Swiss that has crowned its winner, a league under way, and a weekly arena to come.
func playTournaments(c *bottest.Club) {
	c.Sim.AddRole(c.Guild, discordsim.Role{Name: "champion", Position: 10, Permissions: discordsim.DefaultPermissions})
	c.Sim.SetRole(c.Sim.Bot().ID, c.Sim.AddRole(c.Guild, discordsim.Role{Name: "bot", Position: 20, Permissions: discordsim.ManageRoles, Managed: true}), true)
	c.Moderator().Gets(c.Role("staff", discordsim.ManageRoles)).Types("/quarto-admin champion role:@champion").Private("Champion's role")

	swiss := c.NewEvent("format:swiss rounds:1 rated:false name:Friday", "ann", "bob").Begin()
	swiss.Wins(swiss.Players[0])

	league := c.NewEvent("format:league rated:false", "cat", "dan", "eve", "fay").Begin()
	league.Manages("+1 day")
	post := league.Standings()
	// Three of the four make one game and one open challenge, however they are paired.
	for _, player := range league.Players[:3] {
		player.TapsOn(post, "Play")
	}

	c.NewEvent("format:arena repeat:weekly starts:2030-01-04 20:00", "gus").Standings()
}

// checkTournaments asserts what format 2 added, and returns how many games the tournaments have.
func checkTournaments(c *bottest.Club, first *store.Game, exported string) (games int) {
	c.Helper()
	readStore(c, c.Config.Database, func(tx *store.Tx) {
		var stored [3]*store.Tournament
		for index := range stored {
			t, err := tx.Tournament(store.TournamentID(index + 1))
			c.Must(err)
			checkReadWhole(c, t, exported)
			stored[index] = t
		}
		swiss, league, arena := stored[0], stored[1], stored[2]
		open, err := tx.OpenTournaments(first.Server)
		c.Must(err)
		bottest.Equal(c, "the open tournaments", fmt.Sprint(open), "[3 2]")
		bottest.Equal(c, "the Swiss's ending", swiss.Ending, store.PlayedOut)
		bottest.Equal(c, "the league's round", [2]int{league.Round, league.LastRound}, [2]int{1, 3})
		bottest.Equal(c, "the league's challenges", league.Pairings[0].Challenge != nil && league.Pairings[1].Challenge != nil, true)
		bottest.Equal(c, "the arena is to come, and to repeat", !arena.Running() && tournament.Repeats(arena), true)

		for _, id := range []store.GameID{swiss.Pairings[0].Game, max(league.Pairings[0].Game, league.Pairings[1].Game)} {
			game, err := tx.Game(id)
			c.Must(err)
			checkReadWhole(c, game, exported)
			bottest.Equal(c, "the game is live", game.Live(), game.Tournament == league.ID)
			games++
		}

		winner := swiss.Entrants[0].User
		trophies, err := tx.Trophies(first.Server, winner, 1)
		c.Must(err)
		bottest.Equal(c, "the winner's trophies", fmt.Sprint(trophies), "[1]")
		champion, err := tx.Champion(first.Server)
		c.Must(err)
		checkReadWhole(c, champion, exported)
		bottest.Equal(c, "the champion", champion.Holder, winner)

		graded, err := tx.Player(first.Server, first.Players[first.Match.Outcome.Winner])
		c.Must(err)
		checkReadWhole(c, graded, exported)
		grades := graded.Accuracy.Games
		bottest.Equal(c, "the first game is graded", len(grades) == 1 && grades[0].Game == first.ID && grades[0].Turns > 0, true)
	})
	return games
}
