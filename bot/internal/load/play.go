package main

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"
)

// measurePlay prints a row for each rate, and then checks every game.
func (c *club) measurePlay(ctx context.Context) ([]result, error) {
	p, err := c.launch(ctx)
	if err != nil {
		return nil, err
	}
	var stages []*stage
	if err = c.warmUp(ctx); err == nil {
		stages, err = c.drive(ctx, p)
	}
	err = errors.Join(err, p.stop())
	p.printComplaints(c.out)
	if err != nil {
		return nil, err
	}
	printStages(c.out, stages)
	var results []result
	for _, s := range stages {
		results = append(results, s.result())
		if c.Explain {
			explain(c.out, s, p)
		}
	}
	return results, cmp.Or(c.checkViolations(stages), c.checkGames(ctx))
}

// warmUp gets out of the way what a bot does only once after its start.
func (c *club) warmUp(ctx context.Context) error {
	if err := c.wakeSolver(ctx); err != nil {
		return err
	}
	// The first move in a server registers a command there, at the global rate limit.
	pace := time.NewTicker(time.Second / 35)
	defer pace.Stop()
	for _, t := range c.tables[:len(c.servers)] {
		<-pace.C
		tap, err := t.tap()
		if err == nil {
			err = t.awaitMove(ctx, tap)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// wakeSolver has the computer start a game, so that its table is on the heap as
// in any busy bot.
func (c *club) wakeSolver(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, setUpTimeout)
	defer cancel()
	for range 40 {
		answer, err := c.visitor().Run(ctx, "/quarto start level:perfect")
		if content := answer.Message.Content; err != nil || strings.Index(content, string(c.sim.Bot().ID)) < strings.Index(content, string(answer.Message.Invoker)) {
			return err
		}
	}
	return errors.New("the computer never starts")
}
