//go:build unix

package process_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var killedRounds = flag.Int("rounds", 1, "how many rounds the tournaments have in which the real program is killed, up to 7")

// TestTournamentsSurviveKills plays each format to its podium, and kills the real program
// every few moves and posts. A paint that a kill cuts short waits ten seconds on the real clock.
func TestTournamentsSurviveKills(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector can't see into another process")
	}
	t.Parallel()
	t.Run("bbolt", func(t *testing.T) {
		h := bottest.NewHost(t)
		killDuringTournaments(h, filepath.Join(h.Dir, "killed.db"))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		h := bottest.NewHost(t)
		h.Ctx = t.Context()
		// The database outlives the test's context, so that its own cleanup is what stops it.
		own := *h.Club
		own.Ctx = context.WithoutCancel(h.Ctx)
		killDuringTournaments(h, own.NewDatabase().URL())
	})
}

func killDuringTournaments(h bottest.Host, database string) {
	rounds, dice := *killedRounds, rand.New(rand.NewPCG(1, 1))
	ctx, cancel := context.WithTimeout(h.Context(), time.Duration(rounds+1)*bottest.Patience)
	defer cancel()
	h.Ctx = ctx
	var answers atomic.Int64
	progress := func() int {
		return int(answers.Load()) + h.Sim.Count(discordsim.RoutePostMessage, discordsim.RouteOpenThread)
	}
	program := h.Launch("QUARTO_DB=" + database)
	nights := []*night{
		newNight(h, fmt.Sprint("format:swiss pace:rapid rounds:", rounds), min(8, 2*rounds+2), 0),
		newNight(h, "format:league pace:rapid", rounds+1, 0),
		newNight(h, "format:arena pace:rapid", 4, 2*rounds),
	}
	over := func() bool { return !slices.ContainsFunc(nights, func(n *night) bool { return !n.over.Load() }) }
	kills := 0
	for ; ; kills++ {
		life, end := context.WithCancel(ctx)
		var playing sync.WaitGroup
		for _, n := range nights {
			playing.Go(func() { n.play(life, &answers) })
		}
		killAt := progress() + 1 + dice.IntN(16)
		for poll := time.Tick(time.Millisecond); progress() < killAt && !over() && ctx.Err() == nil; {
			<-poll
		}
		h.Kill(program)
		end()
		if playing.Wait(); ctx.Err() != nil {
			h.Fatalf("the tournaments never ended, after %d kills:\n%s", kills, h.Logs)
		} else if over() {
			break
		}
		h.Until(func() bool { return !h.Sim.Connected() })
		program = h.Launch("QUARTO_DB=" + database)
	}
	h.Sound(database)
	games := 0
	readStore(h.Club, database, func(tx *store.Tx) {
		for _, n := range nights {
			games += n.check(tx)
		}
	})
	h.Logf("%d kills, %d games", kills, games)
	bottest.Equal(h.Club, "there were kills", kills > 0, true)
}

// night is a tournament in a server of its own. Its people go by what their screens show,
// so they need no memory of what a kill left unanswered.
type night struct {
	organiser bottest.Person
	players   []bottest.Person
	server    discordsim.ID
	post      discordsim.ID
	joined    int
	// enough is how many results the organiser waits for before ending it, or 0 to let it end by itself.
	enough int
	over   atomic.Bool
}

func newNight(h bottest.Host, options string, players, enough int) *night {
	channel := h.OtherServer()
	n := &night{organiser: h.Organiser().In(channel), server: channel.Guild, enough: enough}
	n.post = n.organiser.Types("/quarto-tournament create " + options).Public().ID
	for index := range players {
		n.players = append(n.players, h.Person(fmt.Sprint("player", index)).In(channel))
	}
	return n
}

func (n *night) play(life context.Context, answers *atomic.Int64) {
	poll := time.NewTicker(100 * time.Millisecond)
	defer poll.Stop()
	for ; life.Err() == nil && !n.over.Load(); <-poll.C {
		answers.Add(int64(n.act(life)))
	}
}

// act returns how many joins and moves were answered.
func (n *night) act(life context.Context) (answered int) {
	post, _ := n.organiser.Client.Message(n.post)
	_, waiting := post.Button("Start")
	boards, results, podiums := n.pictures()
	switch {
	case strings.Contains(post.Content, "🥇"):
		n.over.Store(len(podiums) > 0)
	case n.joined < len(n.players):
		if follow(life, n.players[n.joined].Client, post, "Join") {
			n.joined++
			return 1
		}
	case n.enough > 0 && len(results) >= n.enough:
		follow(life, n.organiser.Client, post, "Manage", "End now", "Yes, end it")
	case len(boards) > 0:
		for _, board := range boards {
			if n.move(life, n.organiser.Sees(board)) {
				answered++
			}
		}
	case waiting:
		follow(life, n.organiser.Client, post, "Start")
	default:
		for _, player := range n.players {
			follow(life, player.Client, post, "Play")
		}
	}
	return answered
}

func (n *night) pictures() (boards, results, podiums []discordsim.Message) {
	for _, message := range publicMessages(n.organiser, n.server) {
		switch {
		case len(message.Attachments) == 0:
		case message.Attachments[0].Filename == "podium.png":
			podiums = append(podiums, message)
		case n.organiser.Sees(message).IsResult():
			results = append(results, message)
		default:
			boards = append(boards, message)
		}
	}
	return boards, results, podiums
}

// move has the mover resign, once both have moved.
func (n *night) move(life context.Context, board bottest.Message) (moved bool) {
	mover := n.players[slices.IndexFunc(n.players, func(p bottest.Person) bool { return board.Awaits(p) })]
	client := mover.Sim.As(mover.User, discordsim.Channel{ID: board.Channel})
	if taps := board.TapsShown(); taps < 2 {
		_, button := board.NextOfDrawnBoard(taps)
		answer, err := client.TapStale(life, board.Message, button)
		return err == nil && !answer.Message.Ephemeral()
	}
	return follow(life, client, board.Message, "More", "Resign", "Yes, resign")
}

// follow is [bottest.Person.Follows] for a program that may die, or have moved on.
func follow(life context.Context, client discordsim.Client, screen discordsim.Message, buttons ...string) (done bool) {
	for _, button := range buttons {
		var err error
		if screen, err = bottest.Prompt(client.TapStale(life, screen, button)); err != nil {
			return false
		}
	}
	return true
}

// check holds the post and the podium to the stored games, and returns how many there were.
func (n *night) check(tx *store.Tx) (games int) {
	c := n.organiser.Club
	ids, err := tx.Tournaments(store.ServerID(n.server), 2)
	c.Must(err)
	t, err := tx.Tournament(ids[0])
	c.Must(err)
	points, streaks, met := map[store.UserID]int{}, map[store.UserID]int{}, map[[2]store.UserID]bool{}
	for id := store.GameID(1); ; id++ {
		game, err := tx.Game(id)
		if err != nil {
			break
		} else if game.Tournament != t.ID {
			continue
		}
		bottest.Equal(c, fmt.Sprint("the pairing of game ", id), t.Pairings[min(games, len(t.Pairings)-1)].Game == id ||
			t.Format == "league" && slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return p.Game == id }), true)
		if games++; game.Live() || game.Match.Changed().After(t.Ended) {
			bottest.Equal(c, "the format whose games may outlast it", t.Format, "arena")
			continue
		}
		bottest.Equal(c, fmt.Sprint("the ending of game ", id), game.Match.Outcome.Ending, match.Resigned)
		winner, loser := game.Players[game.Match.Outcome.Winner], game.Players[game.Match.Outcome.Winner.Other()]
		pair := [2]store.UserID{min(winner, loser), max(winner, loser)}
		switch {
		case t.Format != "arena":
			bottest.Equal(c, "a pair has met before", met[pair], false)
			points[winner]++
		case streaks[winner] >= 2:
			points[winner] += 4
		default:
			points[winner] += 2
		}
		met[pair], streaks[winner], streaks[loser] = true, streaks[winner]+1, 0
	}
	// A round has a game for every two players, and nobody sits out in the Swiss.
	want := map[string]int{"arena": len(t.Pairings), "swiss": t.Round * len(n.players) / 2, "league": len(n.players) * (len(n.players) - 1) / 2}
	bottest.Equal(c, "the games of the "+t.Format, games, want[t.Format])
	boards, results, podiums := n.pictures()
	bottest.Equal(c, "podiums", len(podiums), 1)
	bottest.Equal(c, "a game has two boards", len(boards)+len(results) > games, false)
	post, _ := n.organiser.Client.Message(n.post)
	for _, player := range n.players {
		c.Sees(post).Says(fmt.Sprintf("%s · **%d**", player.User.Name, points[store.UserID(player.User.ID)]))
	}
	return games
}
