package games

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ErrUnwelcome refuses a challenge that its receiver's preferences rule out.
var ErrUnwelcome = errors.New("that person doesn't take this challenge")

// ElsewhereError refuses a game outside the channels that moderators chose.
type ElsewhereError struct{ Channels []store.ChannelID }

func (ElsewhereError) Error() string { return "games can't start in this channel" }

// Challenge is a person's request for a game. With neither an Opponent nor a
// Level, anyone may accept it.
type Challenge struct {
	Opponent store.UserID
	Level    match.Level
	Unrated  bool
	// StarterChosen keeps the Setup's starter, who is otherwise drawn at random.
	StarterChosen bool
	// Setup needs only the rules, the claims, the pace, the coach and the start.
	Setup match.Setup
}

func (c Challenge) spec(who Person) Spec {
	if who.TokenOnly {
		// A clock is only fair where the bot can show it running out.
		c.Setup = c.Setup.WithPace(match.Untimed)
	}
	return Spec{
		TokenOnly: who.TokenOnly, GuestIn: who.GuestIn,
		Server: who.Server, Channel: who.Channel, Language: who.Language, Players: [2]store.UserID{who.User, c.Opponent},
		Level: c.Level, Accepted: c.Level != match.Human, Unrated: c.Unrated, StarterChosen: c.StarterChosen, Setup: c.Setup,
	}
}

// Start issues a challenge, which the computer accepts at once. If the opponent has
// made the same challenge to who, or the same open challenge stands, it accepts that instead.
func (s *Service) Start(ctx context.Context, who Person, challenge Challenge) (*store.Game, error) {
	if challenge.Opponent == who.User {
		return nil, ErrSelf
	}
	if err := s.guardStart(ctx, who, challenge.Setup); err != nil {
		return nil, err
	}
	if !challenge.StarterChosen {
		challenge.Setup.Starter = match.Seat(s.newRandom().IntN(2))
	}
	spec := challenge.spec(who)
	find := func(tx *store.Tx) (*store.Game, error) {
		if crossed, err := crossedChallenge(tx, who, spec); !errors.Is(err, store.ErrNotFound) {
			return crossed, err
		}
		return s.newGame(tx, spec)
	}
	return s.update(ctx, find, func(c *change) error {
		if c.ID == 0 {
			return c.issue(who, spec)
		} else if err := c.checkChannel(who); err != nil {
			return err
		}
		return c.act(who, match.Action{Kind: match.Accept})
	})
}

// issue is what sets a person's challenge apart from [Service.Create]: it must be
// allowed and welcome, and its first board answers the person.
func (c *change) issue(who Person, spec Spec) error {
	if err := c.checkChannel(who); err != nil {
		return err
	}
	if err := c.checkWelcome(); err != nil {
		return err
	}
	c.Seatless = who.OwnThread
	if who.InPublicThread {
		c.ThreadOf = who.Parent
	}
	if err := c.sitDown(who); err != nil {
		return err
	}
	if !c.service.allowances.boards.Has(who.User, c.now) {
		return ErrTooManyBoards
	}
	c.Board.Ping[match.Opponent] = c.service.allowances.mayPing(c.Players, c.now)
	c.board(delivery.Changed{})
	return c.begin(spec)
}

func (c *change) checkChannel(who Person) error {
	switch server, err := c.tx.Peek().Server(who.Server); {
	case err != nil:
		return err
	case !server.Settings.Allows(who.Channel, who.Parent):
		return ElsewhereError{server.Settings.Channels}
	case server.Settings.Threads && who.AskFirst:
		return c.checkThreadsInTheWay(who)
	default:
		return nil
	}
}

// checkWelcome refuses a challenge that the person named doesn't want.
func (c *change) checkWelcome() error {
	challenger, invited := c.Players[match.Challenger], c.Players[match.Opponent]
	chosen, err := c.tx.Peek().Preferences(invited)
	if err != nil || chosen.Challengers == store.Anyone {
		return err
	}
	rivalry, err := c.tx.Peek().Rivalry(c.Server, invited, challenger)
	if err != nil || chosen.Challengers == store.PastOpponents && rivalry.Tally.Games() > 0 {
		return err
	}
	return ErrUnwelcome
}

// ShowLevels lists the computer's levels on an open challenge.
func (s *Service) ShowLevels(ctx context.Context, who Person, tap Tap) (*store.Game, error) {
	return s.update(ctx, inChannel(who.Channel, tap.Game), func(c *change) error {
		switch {
		case c.Match.Step != tap.Step || c.Match.Phase != match.Challenged:
			return ErrStale
		case !c.mayBringComputer(who):
			return ErrOnlyOwner
		}
		c.Board.LevelsShown = true
		c.board(delivery.Tapped{Message: tap.Message})
		c.board(delivery.Changed{})
		return nil
	})
}

func (c *change) mayBringComputer(who Person) bool {
	return c.Players == [2]store.UserID{who.User, ""}
}

// accept seats whoever takes up the challenge.
func (c *change) accept(who Person, level match.Level) error {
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
	if err := c.copyComfort(); err != nil {
		return err
	}
	// The challenger is pinged, which takes a new message.
	c.board(delivery.WantFresh{})
	return c.apply(action)
}
