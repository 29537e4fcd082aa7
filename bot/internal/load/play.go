package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// measurePlay prints a row for each rate, and then checks every game.
func (c *club) measurePlay(ctx context.Context) error {
	tables := make([]*table, c.Games)
	err := updateEach(ctx, c.DB, c.Games, func(tx *store.Tx, n int) (err error) {
		tables[n], err = c.seat(tx, n)
		return err
	})
	if err != nil {
		return fmt.Errorf("seating the players: %w", err)
	}
	p, err := c.launch(ctx)
	if err != nil {
		return err
	}
	if err = c.wakeSolver(ctx); err == nil {
		err = c.drive(ctx, p, tables)
	}
	err = errors.Join(err, p.stop())
	if p.printComplaints(c.out); err != nil {
		return err
	}
	return c.check(ctx, tables)
}

// seat stores a game at a random stage, so that games end at a steady rate from
// the first second. Starting them all in chat would take minutes of Discord's
// global rate limit.
func (c *club) seat(tx *store.Tx, n int) (*table, error) {
	t := &table{channel: c.sim.AddChannel(c.guild, "quarto"), random: rand.New(rand.NewPCG(2, uint64(n)))}
	stored := &store.Game{Server: server, Channel: store.ChannelID(t.channel.ID), Language: english.Code}
	for seat := range t.users {
		t.users[seat] = c.member(2*n + seat)
		t.people[seat] = c.sim.As(t.users[seat], t.channel)
		stored.Players[seat] = store.UserID(t.users[seat].ID)
	}
	s := newScript(t.random)
	done := t.random.IntN(len(s))
	stored.Match = s[:done].play(accepted(match.Setup{}), time.Now())
	stored.Due, _ = stored.Match.Due()
	board := store.MessageID(c.sim.AddMessage(t.channel, "A board").ID)
	stored.Board = store.Board{Message: board, Marked: board}
	err := tx.SaveGame(stored)
	t.games = []*game{{id: stored.ID, match: stored.Match, left: s[done:]}}
	return t, err
}

// wakeSolver has the computer start a game, so that its table is on the heap as
// in any busy bot.
func (c *club) wakeSolver(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for range 40 {
		answer, err := c.visitor().Run(ctx, "/quarto start level:perfect")
		if content := answer.Message.Content; err != nil || strings.Index(content, string(c.sim.Bot().ID)) < strings.Index(content, string(answer.Message.Invoker)) {
			return err
		}
	}
	return errors.New("the computer never starts")
}

// check compares every stored game with what its players saw. It drops the live
// ones, so that the database can serve again.
func (c *club) check(ctx context.Context, tables []*table) error {
	var games, results int
	err := updateEach(ctx, c.DB, len(tables), func(tx *store.Tx, n int) error {
		for _, g := range tables[n].games {
			stored, err := tx.Game(g.id)
			if err != nil {
				return err
			} else if err := g.compare(stored); err != nil {
				return err
			}
			if games++; !stored.Live() {
				results++
			}
		}
		return dropLiveGames(tx, store.ChannelID(tables[n].channel.ID))
	})
	if err == nil {
		printf(c.out, "checked: %d games are stored as they were played, %d of them to a result\n", games, results)
	}
	return err
}

func (g *game) compare(stored *store.Game) error {
	if g.unsure && stored.Match.Step != g.match.Step {
		g.advance()
	}
	got, want := stored.Match, g.match
	if got.Step != want.Step || got.Outcome != want.Outcome || !slices.Equal(got.Moves(), want.Moves()) || (stored.Ratings != nil) != want.Outcome.HasResult() {
		return fmt.Errorf("game %d is stored as %s (step %d, %+v), and was played as %s (step %d, %+v)",
			g.id, got.Position, got.Step, got.Outcome, want.Position, want.Step, want.Outcome)
	}
	return nil
}

func dropLiveGames(tx *store.Tx, channel store.ChannelID) error {
	ids, err := tx.LiveGames(channel)
	for _, id := range ids {
		stored, err := tx.Game(id)
		if err != nil {
			return err
		}
		stored.Match, stored.Due = script{{Kind: match.Drop}}.play(stored.Match, time.Now()), time.Time{}
		if err := tx.SaveGame(stored); err != nil {
			return err
		}
	}
	return err
}
