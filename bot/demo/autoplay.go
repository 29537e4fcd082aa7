package demo

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// tap is a button that a member means to tap.
type tap struct {
	channel store.ChannelID
	message store.MessageID
	button  string
}

// isAutoplayed reports whether a member plays by themselves just now.
func (c *club) isAutoplayed(m member) bool {
	return c.autoplay.Load() && !c.attention.uses(m)
}

// runAutoplay returns when ctx ends, or the store fails.
func (c *club) runAutoplay(ctx context.Context) error {
	for {
		select {
		case <-c.autoplayTicks:
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := c.tapFor(ctx, c.isAutoplayed); err != nil {
			return err
		}
	}
}

// tapFor makes the next taps of the chosen members. It reads the store to choose a
// button, and taps it in the simulator as anyone would.
func (c *club) tapFor(ctx context.Context, chosen func(member) bool) error {
	if !slices.ContainsFunc(c.members, chosen) {
		return nil
	}
	live, err := c.liveGames(ctx)
	if err != nil {
		return err
	}
	tournaments, err := c.openTournaments(ctx)
	if err != nil {
		return err
	}
	for _, m := range c.members {
		if !chosen(m) {
			continue
		}
		for _, t := range slices.Concat(tournamentTaps(m, tournaments), c.gameTaps(ctx, m, live)) {
			c.tapAs(ctx, m, t)
		}
	}
	return nil
}

// tapAs ignores a failure, such as a message that lags behind its record: the tap is chosen again.
func (c *club) tapAs(ctx context.Context, m member, t tap) {
	ctx, cancel := context.WithTimeout(ctx, c.answerTimeout)
	defer cancel()
	_, _ = c.sim.As(m.User, discordsim.Channel{ID: discordsim.ID(t.channel)}).Tap(ctx, discordsim.ID(t.message), t.button)
}

func tournamentTaps(m member, tournaments []*store.Tournament) (taps []tap) {
	for _, t := range tournaments {
		if step, due := entryStep(t, store.UserID(m.ID)); due {
			taps = append(taps, tap{t.Channel, t.Post.Message, button.ID(button.Enter{Tournament: t.ID, Step: step, From: button.FromPost})})
		}
	}
	return taps
}

// entryStep chooses between Join and Play. A member whom the visitor took out of the tournament stays out.
func entryStep(t *store.Tournament, user store.UserID) (step button.EntryStep, due bool) {
	player, joined := t.Entrant(user)
	if !joined {
		return button.Join, tournament.TakesNewcomers(t)
	}
	if status := t.Entrants[player].Status; status != store.Entered {
		return button.Join, status == store.Paused
	}
	return button.PlayFixture, slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool {
		seat := slices.Index(p.Players[:], player)
		return seat >= 0 && tournament.Awaited(t, p) && (p.Challenge == nil || int(p.Challenge.Seat) != seat)
	})
}

func (c *club) gameTaps(ctx context.Context, m member, live liveGames) (taps []tap) {
	for _, game := range live.awaiting(m) {
		if game.Board.Repost != 0 {
			continue // Like a person, wait for the board that pings.
		}
		mind := computer.Mind{Random: rand.New(rand.NewPCG(c.seed+uint64(game.ID), uint64(game.Match.Step)))} //nolint:gosec // Moves need no secrecy.
		if action, found := nextAction(ctx, mind, game.Match, m.level); found {
			taps = append(taps, tap{game.Channel, game.Board.Message, button.ID(button.MoveIn(game, action))})
		}
	}
	return taps
}

// nextAction plays as the computer does, but never misses a Quarto.
func nextAction(ctx context.Context, mind computer.Mind, m match.Match, level match.Level) (action match.Action, found bool) {
	if m.Phase == match.Challenged {
		return match.Action{Kind: match.Accept}, true
	}
	if last, placed := m.Last(); placed {
		switch quartos := m.Position.QuartosThrough(last); {
		case len(quartos) > 0 && m.Phase == match.Showing:
			return match.Action{Kind: match.Show, Pattern: quartos[0]}, true
		case len(quartos) > 0 && m.MayCall():
			return match.Action{Kind: match.Call}, true
		}
	}
	turn, err := mind.Turn(ctx, m, level)
	if err != nil || len(turn) == 0 {
		return match.Action{}, false
	}
	return turn[0], true
}
