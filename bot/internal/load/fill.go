package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
)

const (
	finishedEach = 10
	// samples is how many different games are stored, over and over.
	samples = 100
)

// fill has the program import its games, so that they are in its own format.
// The games come from fixed seeds, and are the same in every run.
func (c *club) fill(ctx context.Context) error {
	var output bytes.Buffer
	command := c.command(ctx, "import")
	command.Stdout, command.Stderr = &output, &output
	input, err := command.StdinPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	e := newExport(input)
	for _, server := range c.servers {
		add(e, "communities", serverRecord{server.ID})
	}
	c.addHistory(e)
	for n := range c.Games {
		c.tables = append(c.tables, c.seat(e, n))
	}
	writeErr := cmp.Or(e.end(), input.Close())
	if err := cmp.Or(command.Wait(), writeErr); err != nil {
		return fmt.Errorf("%w: %s", err, &output)
	}
	return nil
}

// addHistory adds players who each have a daily game going with a neighbour, and
// have challenged them to finishedEach others. They share the first server, to
// give it a long leaderboard.
func (c *club) addHistory(e *export) {
	random, now, server := rand.New(rand.NewPCG(1, 0)), time.Now(), c.servers[0].ID
	var live, finished [samples]match.Match
	for index := range samples {
		s := newScript(random)
		live[index] = s[:len(s)/2].play(accepted(match.Setup{Daily: true}), now)
		finished[index] = s.play(accepted(match.Setup{}), now)
	}
	for n := range c.Fill {
		id, neighbour := snowflake(n), snowflake((n+1)%c.Fill)
		game := gameRecord{Server: server, Channel: id, Players: [2]discordsim.ID{id, neighbour}}
		player := playerRecord{Server: server, User: id, Name: memberName(n), Rating: rating.New()}
		for index := range finishedEach {
			e.addGame(game, finished[(n+index)%samples], id)
			player.rate(random, now)
		}
		e.addGame(game, live[n%samples], id)
		add(e, "players", player)
		add(e, "rivalries", rivalryRecord{Server: server, User: id, Opponent: neighbour, Tally: player.Rated})
	}
}

func (p *playerRecord) rate(random *rand.Rand, now time.Time) {
	score, count := rating.Win, &p.Rated.Wins
	if random.IntN(2) == 0 {
		score, count = rating.Loss, &p.Rated.Losses
	}
	*count++
	p.Rating = p.Rating.After(rating.New(), score, now)
	p.Curve = append(p.Curve, ratingPoint{At: now.Unix(), Rating: int(p.Rating.Value)})
}

// seat adds a game at a random stage, so that games end at a steady rate from
// the first second. Starting them all in chat would take minutes of Discord's
// global rate limit.
func (c *club) seat(e *export, n int) *table {
	server := c.servers[n%len(c.servers)]
	t := &table{channel: c.sim.AddChannel(server, "quarto"), random: rand.New(rand.NewPCG(2, uint64(n)))}
	record := gameRecord{Server: server.ID, Channel: t.channel.ID}
	for seat := range t.users {
		t.users[seat] = c.member(2*n + seat)
		t.people[seat] = c.sim.As(t.users[seat], t.channel)
		record.Players[seat] = t.users[seat].ID
	}
	s := newScript(t.random)
	done := t.random.IntN(len(s))
	m := s[:done].play(accepted(match.Setup{}), time.Now())
	id := e.addGame(record, m, c.sim.AddMessage(t.channel, "A board").ID)
	t.games = []*game{{id: id, match: m, left: s[done:]}}
	return t
}
