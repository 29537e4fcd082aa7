package arena

import (
	"cmp"
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Challenge is a request for a game. With neither an Opponent nor a Level,
// anyone may accept it.
type Challenge struct {
	Opponent store.UserID
	Level    match.Level
	Unrated  bool
	// Setup needs only the rules, the claims and the pace.
	Setup match.Setup
}

// Start issues a challenge, which the computer accepts at once. It is to be
// shown in a fresh message.
func (a *Arena) Start(ctx context.Context, who Person, challenge Challenge) (*store.Game, error) {
	if challenge.Opponent == who.User {
		return nil, ErrSelf
	}
	challenge.Setup.Starter = match.Seat(a.newRandom().IntN(2))
	return a.update(ctx,
		func(tx *store.Tx) (*store.Game, error) { return a.newGame(tx, who, challenge) },
		func(c *change) error { return a.issue(c, who, challenge.Level) })
}

// Rematch challenges the other player of a finished game, or accepts their
// offer if they asked first. It is to be shown in a fresh message.
func (a *Arena) Rematch(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	var level match.Level
	find := func(tx *store.Tx) (*store.Game, error) {
		old, err := inChannel(who.Channel, id)(tx)
		if err != nil {
			return nil, err
		}
		level = old.Match.Level
		return a.rematchOf(tx, old, who)
	}
	return a.update(ctx, find, func(c *change) error {
		if c.ID == 0 {
			return a.issue(c, who, level)
		}
		if c.Players[match.Challenger] == who.User {
			return ErrHasSeatHere
		}
		c.oweFreshBoard()
		return a.act(c, who, match.Action{Kind: match.Accept})
	})
}

// rematchOf returns the rematch that either player has begun, or else a new game.
func (a *Arena) rematchOf(tx *store.Tx, old *store.Game, who Person) (*store.Game, error) {
	seat, playing := old.Seat(who.User)
	switch {
	case !playing:
		return old, ErrSpectator
	case old.Live() || !old.Match.Started():
		return old, ErrStillLive
	case old.Players[seat.Other()] == store.Forgotten:
		return old, ErrForgotten
	}
	opponent := old.Players[seat.Other()]
	for _, user := range []store.UserID{who.User, opponent} {
		begun, err := tx.SeatedGame(who.Channel, user)
		if err == nil && begun.RematchOf == old.ID {
			return begun, nil
		} else if ignoring(err, store.ErrNotFound) != nil {
			return nil, err
		}
	}

	setup := old.Match.Setup
	setup.Starter = match.Challenger
	if old.Match.Starter == seat {
		setup.Starter = match.Opponent
	}
	game, err := a.newGame(tx, who, Challenge{Opponent: opponent, Unrated: old.Unrated, Setup: setup})
	if err == nil {
		game.RematchOf = old.ID
	}
	return game, err
}

// ShowLevels lists the computer's levels on an open challenge.
func (a *Arena) ShowLevels(ctx context.Context, who Person, tap Tap) (*store.Game, error) {
	return a.update(ctx, inChannel(who.Channel, tap.Game), func(c *change) error {
		switch {
		case c.Match.Step != tap.Step || c.Match.Phase != match.Challenged:
			return ErrStale
		case !c.mayBringComputer(who):
			return ErrOnlyOwner
		}
		c.Board.LevelsShown = true
		c.adoptTapped(tap.Message)
		c.beginPaint()
		return nil
	})
}

// ElsewhereError refuses a game outside the channels that moderators chose.
type ElsewhereError struct{ Channels []store.ChannelID }

func (ElsewhereError) Error() string { return "games can't start in this channel" }

func (a *Arena) newGame(tx *store.Tx, who Person, challenge Challenge) (*store.Game, error) {
	server, err := tx.PeekServer(who.Server)
	if err != nil {
		return nil, err
	}
	settings := server.Settings
	if !settings.Allows(who.Channel, who.Parent) {
		return nil, ElsewhereError{settings.Channels}
	}
	challenge.Setup.ClaimWindow, challenge.Setup.Created = cmp.Or(settings.ClaimWindow, a.ClaimWindow), a.Clock.Now()
	return &store.Game{
		Server: who.Server, Channel: who.Channel, Language: cmp.Or(settings.Language, who.Language),
		Players: [2]store.UserID{who.User, challenge.Opponent},
		Unrated: challenge.Unrated, Match: match.New(challenge.Setup),
	}, nil
}

func (a *Arena) issue(c *change, who Person, level match.Level) error {
	if err := c.checkWelcome(); err != nil {
		return err
	}
	if err := c.sitDown(who); err != nil {
		return err
	}
	c.Board.Ping[match.Opponent] = a.allowances.takePing(c.Players, c.now)
	c.oweFreshBoard()
	c.beginPaint()
	if level == match.Human {
		return nil
	}
	return c.apply(match.Action{Kind: match.Accept, Seat: match.Opponent, Level: level})
}

func (c *change) mayBringComputer(who Person) bool {
	return c.Players == [2]store.UserID{who.User, ""}
}

// accept seats whoever takes up the challenge.
func (a *Arena) accept(c *change, who Person, level match.Level) error {
	action := match.Action{Kind: match.Accept, Seat: match.Opponent, Level: level}
	invited := c.Players[match.Opponent]
	switch {
	case level != match.Human && !c.mayBringComputer(who):
		return ErrOnlyOwner
	case level != match.Human:
		return c.apply(action)
	case who.User == c.Players[match.Challenger]:
		return match.ErrOwnChallenge
	case invited != "" && invited != who.User:
		return ErrNotInvited
	}
	c.Players[match.Opponent] = who.User
	if err := c.sitDown(who); err != nil {
		return err
	}
	a.allowances.welcome(c.Players)
	return c.apply(action)
}

// sitDown frees who's seat in the channel of a game against the computer, and
// notes their name for the leaderboard.
func (c *change) sitDown(who Person) error {
	switch held, err := c.tx.SeatedGame(who.Channel, who.User); {
	case errors.Is(err, store.ErrNotFound):
	case err != nil:
		return err
	case held.Match.Level == match.Human:
		return ErrHasSeatHere
	default:
		if err := open(c.tx, held, c.now).drop(); err != nil {
			return err
		}
	}
	if err := c.checkRoom(who); err != nil {
		return err
	}
	if err := c.copyComfort(); err != nil {
		return err
	}
	player, err := c.tx.Player(who.Server, who.User)
	if err != nil {
		return err
	}
	player.Name = who.Name
	return c.tx.SavePlayer(player)
}

func (c *change) drop() error {
	if err := c.apply(match.Action{Kind: match.Drop}); err != nil {
		return err
	}
	c.askForRepaint()
	return c.save()
}
