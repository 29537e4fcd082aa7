package simulation_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var simulatedTournaments = flag.Int("tournaments", 12, "how many tournaments the simulation plays, four to a seed")

const (
	eventsAtOnce = 4
	clubMembers  = 12
	clubServer   = store.ServerID("1")
	// maxTurns is several times what the longest tournament takes.
	maxTurns = 2000
	day      = 24 * time.Hour
)

// TestTournaments has each seed's club play several tournaments at once, with the same people,
// through all that its people, its organisers, Discord and the host can do to them. The dice are
// seeded, but the scheduler orders the jobs, so a failure may take a few runs to come back.
func TestTournaments(t *testing.T) {
	var mu sync.Mutex
	total := map[string]int{}
	t.Cleanup(func() {
		for _, what := range slices.Sorted(maps.Keys(total)) {
			t.Logf("%7d %s", total[what], what)
		}
	})
	for index := range (*simulatedTournaments + eventsAtOnce - 1) / eventsAtOnce {
		seed := *simulationSeed + uint64(index)
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			c := newClub(t, seed)
			c.run()
			mu.Lock()
			defer mu.Unlock()
			for what, count := range c.happened {
				total[what] += count
			}
		})
	}
}

// club is a server's people and tournaments, with the model's own record of what they did.
type club struct {
	*world
	members []games.Person
	events  []*event
	// played holds every stored game, as of the latest look, by its id less one.
	played []*playedGame
	// outages are those that the club has been through, oldest first.
	outages []span
	// happened counts what the run covered.
	happened map[string]int
}

type span struct{ from, to time.Time }

// playedGame is a stored game, and how its players behave.
type playedGame struct {
	*store.Game
	dice *rand.Rand
	// absent is indexed by seat, and says who makes no more moves.
	absent [2]bool
}

func newClub(t *testing.T, seed uint64) *club {
	c := &club{world: newWorld(t, seed), happened: map[string]int{}}
	c.screen.keepsNonces = seed%4 != 0
	for range clubMembers {
		c.members = append(c.members, c.newMember())
	}
	for index := range eventsAtOnce {
		c.events = append(c.events, newEvent(c, index))
	}
	return c
}

func (c *club) newMember() games.Person {
	c.happened["people"]++
	user := fmt.Sprint(100 + c.happened["people"])
	return games.Person{Server: clubServer, User: store.UserID(user), Name: "name" + user, PictureName: "name" + user}
}

func (c *club) run() {
	for turn := 0; c.open() || len(c.live()) > 0; turn++ {
		if turn == maxTurns {
			c.Errorf("a tournament or a game never ended")
		}
		if c.Failed() {
			c.dump()
			return
		}
		for _, e := range c.events {
			e.act()
		}
		c.moderate()
		c.move()
		c.goOn()
	}
	c.calmDown()
	for _, e := range c.events {
		e.checkEditions()
		c.happened[fmt.Sprintf("tournaments: %s, %s", e.Format, e.Ending)]++
	}
	c.happened["restarts"], c.happened["failed requests"], c.happened["games"] = c.restarts, c.screen.faults, len(c.played)
	c.checkStore()
	if c.Failed() {
		c.dump()
	}
}

func (c *club) dump() {
	for _, e := range c.events {
		c.Logf("%s: %s", e.Name, strings.Join(e.story, "; "))
	}
	c.Logf("to play it again: go test ./bot/internal/bottest/simulation -run Tournaments -seed %d -tournaments %d", c.seed, eventsAtOnce)
}

func (c *club) open() bool {
	return slices.ContainsFunc(c.events, func(e *event) bool { return !e.Over() })
}

func (c *club) live() []*playedGame {
	return slices.DeleteFunc(slices.Clone(c.played), func(game *playedGame) bool { return !game.Live() })
}

func (c *club) oneIn(times int) bool { return c.random.IntN(times) == 0 }

func pick[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// move has the players of every game act at once, so that results race each other and the steps.
func (c *club) move() {
	var playing sync.WaitGroup
	for _, game := range c.live() {
		if game.Board.Message != "" {
			playing.Go(func() { c.playSome(game) })
		}
	}
	playing.Wait()
}

func (c *club) playSome(game *playedGame) {
	var changed *store.Game
	try := func(action match.Action) {
		now := game.Game
		if changed != nil {
			now = changed
		}
		who := games.Person{Server: clubServer, Channel: now.Channel, User: now.Players[action.Seat]}
		if game.absent[action.Seat] {
			return
		} else if next, err := c.games.Choose(c.ctx, who, game.ID, action); err == nil {
			changed = next
		} else if tap := (games.Tap{Game: game.ID, Step: now.Match.Step, Message: now.Board.Message}); action.Kind == match.OfferDraw {
			// Only the board's own button agrees to a draw.
			if next, err := c.games.Tap(c.ctx, who, tap, action); err == nil {
				changed = next
			}
		}
	}
	for m, moves := game.Match, game.dice.IntN(12); moves > 0 && m.Playing(); moves-- {
		switch luck := game.dice.IntN(100); {
		case luck < 1:
			game.absent[m.Mover] = true
		case luck < 4:
			try(match.Action{Kind: match.OfferDraw, Seat: m.Mover})
			try(match.Action{Kind: match.OfferDraw, Seat: m.Mover.Other()})
		case luck < 7, luck < 20 && len(m.Actions()) > 6:
			try(match.Action{Kind: match.Resign, Seat: match.Seat(luck % 2)})
		default:
			try(choose(game.dice, m))
		}
		if changed != nil {
			m = changed.Match
		}
	}
	// Sometimes the process dies after the commit.
	if changed != nil && game.dice.IntN(25) > 0 {
		c.games.Sender.Deliver(c.ctx, c.games.Board(changed), nil)
	}
}

// goOn lets seconds pass while anyone is playing live, and hours otherwise.
func (c *club) goOn() {
	stride := 10 * time.Hour
	if slices.ContainsFunc(c.live(), func(game *playedGame) bool { return !game.Match.Daily }) ||
		slices.ContainsFunc(c.events, func(e *event) bool { return !e.Over() && e.isLive() }) {
		stride = 30 * time.Second
	}
	switch luck := c.random.IntN(100); {
	case luck < 3:
		c.suffer(c.restart)
	case luck < 5:
		c.suffer(c.disconnect)
	case luck < 8:
		c.calmDown()
	default:
		c.look()
		c.pass(time.Duration(c.random.Int64N(int64(stride))))
	}
	c.look()
}

func (c *club) suffer(outage func(time.Duration)) {
	began, length := c.clock.Now(), pick(c.random, time.Second, time.Second, 40*time.Second, 40*time.Second, 4*time.Minute, 6*time.Minute, 3*day)
	outage(length)
	c.outages = append(c.outages, span{began, c.clock.Now()})
	if length <= match.LongOutage {
		c.happened["outages, short"]++
		return
	}
	c.happened["outages, long"]++
	for _, game := range c.live() {
		if c.oneIn(2) {
			game.absent = [2]bool{true, true}
		}
	}
}

// uptime is how much of a span the bot was there for.
func (c *club) uptime(from, to time.Time) time.Duration {
	up := to.Sub(from)
	for _, outage := range c.outages {
		up -= max(0, min(outage.to.Sub(from), to.Sub(from))-max(0, outage.from.Sub(from)))
	}
	return up
}

// calmDown ends the faults, after which every message must be right.
func (c *club) calmDown() {
	c.look()
	c.screen.setCalm(true)
	defer c.screen.setCalm(false)
	for _, e := range c.events {
		e.allow()
	}
	for range 3 {
		c.pass(10 * time.Second)
		c.look()
	}
	for _, e := range c.events {
		e.checkStandings()
		e.checkMessages()
	}
}

// look waits for the bot, reads what has changed, and checks it.
func (c *club) look() {
	c.settle()
	known, live := len(c.played), c.live()
	c.read(func(tx *store.Tx) (err error) {
		for _, game := range live {
			if game.Game, err = tx.Game(game.ID); err != nil {
				return err
			}
		}
		for {
			game, err := tx.Game(store.GameID(len(c.played) + 1))
			if err != nil {
				return ignoring(err, store.ErrNotFound)
			}
			dice := rand.New(rand.NewPCG(c.seed, uint64(game.ID)))
			c.played = append(c.played, &playedGame{game, dice, [2]bool{dice.IntN(20) == 0, dice.IntN(20) == 0}})
		}
	})
	for _, game := range slices.Concat(live, c.played[known:]) {
		if !game.Live() {
			c.happened[fmt.Sprint("games: ", game.Match.Outcome.Ending)]++
			c.checkForfeit(game.Game)
		}
	}
	for _, e := range c.events {
		e.look(c.played[known:])
	}
}

// do takes one person's action in a moment of its own, so that the model can tell what came before it.
func (c *club) do(what string, action func() error) {
	c.Helper()
	c.pass(time.Millisecond)
	c.look()
	err := action()
	if err == nil {
		c.happened[what]++
	} else if !isRefusal(err) {
		c.Errorf("%s: %v", what, err)
	}
	c.look()
	c.pass(time.Millisecond)
	c.look()
}

func drawPost(s tournament.Standings) discord.Message {
	var points, names []string
	for _, row := range s.Rows {
		points = append(points, fmt.Sprint(row.Player, "=", row.Points))
		// A finished tournament's post shows no status, and is not repainted for a name.
		if !s.Over() {
			names = append(names, fmt.Sprint(s.People[row.Player], s.Entrants[row.Player].Status))
		}
	}
	return discord.Message{Content: fmt.Sprintf("post %d: round %d until %v, %s %v %v %v", s.ID, s.Round, s.Deadline.Unix(), s.Ending, points, names, s.Rulings)}
}

func drawNotice(s tournament.Standings) discord.Message {
	var podium []string
	for index, entrant := range s.Entrants {
		if entrant.Trophy != 0 {
			podium = append(podium, fmt.Sprint(index, "=", entrant.Trophy))
		}
	}
	return discord.Message{Content: fmt.Sprintf("notice %d: %s %v", s.ID, s.Ending, podium)}
}

func drawFixture(t *store.Tournament, p store.Pairing) discord.Message {
	return discord.Message{Content: fmt.Sprintf("fixture %d %v: open %t", t.ID, p.Players, p.Challenge != nil && tournament.Awaited(t, p))}
}
