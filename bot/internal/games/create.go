package games

import (
	"cmp"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Spec is all that it takes to create a game.
type Spec struct {
	Server  store.ServerID
	Channel store.ChannelID
	// TokenOnly and GuestIn are as in [Person].
	TokenOnly bool
	GuestIn   store.ServerID
	// Language is the board's, unless the server has chosen one.
	Language string
	// Players is indexed by seat. The opponent is empty in an open challenge and
	// against the computer.
	Players [2]store.UserID
	Level   match.Level
	// Accepted starts the game at once. Otherwise it is a challenge.
	Accepted  bool
	Unrated   bool
	RematchOf store.GameID
	// Series and StarterChosen are as in [store.Game].
	Series        store.Tally
	StarterChosen bool
	// Setup needs the rules, the claims, the pace and the starter.
	Setup match.Setup
}

// Create saves a new game inside tx, and leaves its board to the schedule. It fails
// with ErrHasSeatHere. A [Listener] may call it, to start one game as another ends.
func (s *Service) Create(tx *store.Tx, spec Spec) (*store.Game, error) {
	return s.create(tx, spec, func(*change) error { return nil })
}

func (s *Service) create(tx *store.Tx, spec Spec, prepare func(*change) error) (*store.Game, error) {
	game, err := s.newGame(tx, spec)
	if err != nil {
		return nil, err
	}
	c := s.open(tx, game, game.Match.Created)
	c.board(delivery.Outdated{})
	if err := prepare(c); err != nil {
		return nil, err
	}
	if err := c.begin(spec); err != nil {
		return nil, err
	}
	return game, c.save()
}

// newGame returns the unsaved challenge that every game begins as.
func (s *Service) newGame(tx *store.Tx, spec Spec) (*store.Game, error) {
	server, err := tx.Peek().Server(spec.Server)
	if err != nil {
		return nil, err
	}
	spec.Setup.ClaimWindow, spec.Setup.Created = cmp.Or(server.Settings.ClaimWindow, s.ClaimWindow), s.Clock.Now()
	return &store.Game{
		GuestIn: spec.GuestIn, Board: store.Board{TokenOnly: spec.TokenOnly},
		Server: spec.Server, Channel: spec.Channel, Language: cmp.Or(server.Settings.Language, spec.Language),
		Players: spec.Players, Unrated: spec.Unrated, RematchOf: spec.RematchOf, Match: match.New(spec.Setup),
		Series: spec.Series, StarterChosen: spec.StarterChosen,
	}, nil
}

// begin readies a new game for its first board.
func (c *change) begin(spec Spec) error {
	c.board(delivery.WantFresh{})
	if err := c.copyComfort(); err != nil || !spec.Accepted {
		return err
	}
	return c.apply(match.Action{Kind: match.Accept, Seat: match.Opponent, Level: spec.Level})
}
