package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/quarto-bot/quartobot/store"
)

// checkGames compares every stored game with what its players saw. Opening the
// database migrates it, if an earlier release wrote it.
func (c *club) checkGames(ctx context.Context) (err error) {
	db, err := store.Open(ctx, c.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var games, results int
	for _, t := range c.tables {
		for _, g := range t.games {
			var stored *store.Game
			if err := db.View(ctx, func(tx *store.Tx) (err error) {
				stored, err = tx.Game(store.GameID(g.id))
				return err
			}); err != nil {
				return err
			}
			if err := g.compare(stored); err != nil {
				return err
			}
			games++
			if !stored.Live() {
				results++
			}
		}
	}
	printf(c.out, "checked: %d games are stored as they were played, %d of them to a result\n", games, results)
	return nil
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

// checkViolations fails if the bot broke a rule of Discord's. A late answer is allowed, if
// the report has counted any.
func (c *club) checkViolations(stages []*stage) error {
	const unknownInteraction = 10062
	late := 0
	for _, s := range stages {
		late += s.late
	}
	for _, violation := range c.sim.Violations() {
		if late == 0 || violation.Code != 0 && violation.Code != unknownInteraction {
			return errors.New("the bot broke a rule of Discord's: " + violation.String())
		}
	}
	return nil
}
